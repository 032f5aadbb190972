package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// typedSide is the digits typed into the rows or the columns, and the value they replace.
type typedSide struct {
	digits string
	before int
}

// incomplete reports whether the digits are only the start of a side from 10 to 20.
func (t typedSide) incomplete() bool { return t.digits == "1" || t.digits == "2" }

func (t typedSide) number() int {
	n, _ := strconv.Atoi(t.digits) // they are one or two digits
	return n
}

// couldBeSize tells a pasted size from a pasted game, which is longer or names a column.
func couldBeSize(text string) bool {
	const longestSize = len("20 x 20\r\n")

	isColumn := func(r rune) bool { return r >= 'a' && r <= lastColumnLetter }
	return len(text) <= longestSize && !strings.ContainsFunc(strings.ToLower(text), isColumn)
}

// typeSize takes a digit for the focused side, or else for the rows. A sign between
// two numbers goes on to the columns, so "12x20" can be typed as it is written.
// A longer text was pasted, and is a whole size.
func (s *setupScreen) typeSize(text string) reply {
	const signs = "x×*,"

	if utf8.RuneCountInString(text) > 1 {
		return s.pasteSize(text)
	}
	if digit, ok := rules.ParseNumber(text); ok {
		return s.typeDigit(digit)
	}
	if strings.ContainsAny(text, signs) {
		return s.goOnToColumns()
	}
	return reply{}
}

func (s *setupScreen) pasteSize(text string) reply {
	variant, err := rules.ParseVariant(text)
	if err != nil {
		return warn(phrase.Sentence(err))
	}

	s.choices.setBoard(variant)
	s.form.focus = 0
	s.typed = typedSide{}
	return reply{}
}

func (s *setupScreen) typeDigit(digit int) reply {
	if s.form.focused(s.choices) != columnsField {
		s.focusOnSide(rowsField)
	}
	side := s.form.focused(s.choices)

	isSecondDigit := len(s.typed.digits) == 1
	if !isSecondDigit {
		s.typed = typedSide{before: side.get(s.choices)}
	}
	s.typed.digits += strconv.Itoa(digit)

	if s.typed.incomplete() {
		return reply{}
	}
	n := s.typed.number()
	if n < rules.MinSide || n > rules.MaxSide {
		return s.refuseDigits()
	}

	side.set(&s.choices, n)
	return reply{}
}

func (s *setupScreen) goOnToColumns() reply {
	var refusal reply
	if s.typed.incomplete() {
		refusal = s.refuseDigits()
	}

	s.typed = typedSide{}
	s.focusOnSide(columnsField)
	return refusal
}

// focusOnSide goes to the rows or the columns, which only five in a row has.
func (s *setupScreen) focusOnSide(side *field[gameChoices]) {
	s.choices.classic = false
	s.form.focus = slices.Index(s.form.rows(s.choices), side)
}

// eraseDigits gives the side back the value that it had before any were typed.
func (s *setupScreen) eraseDigits() {
	if s.typed.digits != "" {
		s.form.focused(s.choices).set(&s.choices, s.typed.before)
		s.typed = typedSide{}
	}
}

// refuseDigits erases digits that are no side, and says why.
func (s *setupScreen) refuseDigits() reply {
	fault := "small"
	if s.typed.number() > rules.MaxSide {
		fault = "large"
	}
	label := s.form.focused(s.choices).label
	refusal := fmt.Sprintf("%s is too %s: %s must be from %d to %d.",
		s.typed.digits, fault, label, rules.MinSide, rules.MaxSide)

	s.eraseDigits()
	return warn(refusal)
}
