package model

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// typedNumber is the digits typed into a side, and the value they replace.
type typedNumber struct {
	digits string
	before int
}

// pending returns the digits while they are only the start of a size.
func (t typedNumber) pending() string {
	if t.digits == "1" || t.digits == "2" {
		return t.digits
	}
	return ""
}

// typeNumber takes digits for the focused side, or else for the rows. A sign between
// two numbers goes on to the columns, so "12x20" can be typed as it is written.
// It returns why it refused, if it did.
func (s *setup) typeNumber(in intent) (refusal string) {
	if in.command == command.Erase && s.typed.digits != "" {
		s.focused().set(&s.values, s.typed.before)
		s.typed = typedNumber{}
	}
	if utf8.RuneCountInString(in.text) > 1 {
		variant, err := rules.ParseVariant(in.text)
		if err != nil {
			return phrase.Sentence(err)
		}
		chooseVariant(&s.values, variant)
		s.focus = 0
		s.typed = typedNumber{}
	} else if digit, ok := rules.ParseNumber(in.text); ok {
		return s.typeDigit(strconv.Itoa(digit))
	} else if strings.ContainsAny(in.text, "x×*,") {
		refusal = s.finishNumber()
		s.focusOn(columnsField)
	}
	return refusal
}

// focusOn goes to a side, which only five in a row has.
func (s *setup) focusOn(side *field) {
	s.values.Classic = false
	s.focus = slices.Index(s.rows(), side)
}

func (s *setup) typeDigit(digit string) (refusal string) {
	if s.focused() != columnsField {
		s.focusOn(rowsField)
	}
	f := s.focused()
	if len(s.typed.digits) != 1 {
		s.typed = typedNumber{before: f.get(s.values)}
	}
	s.typed.digits += digit
	n, _ := strconv.Atoi(s.typed.digits)
	switch {
	case n >= rules.MinSide && n <= rules.MaxSide:
		f.set(&s.values, n)
	case s.typed.pending() == "":
		return s.refuseNumber()
	}
	return ""
}

// finishNumber ends typing, and says why if it did not end on a size.
func (s *setup) finishNumber() (refusal string) {
	if s.typed.pending() != "" {
		return s.refuseNumber()
	}
	s.typed = typedNumber{}
	return ""
}

func (s *setup) refuseNumber() string {
	f := s.focused()
	why := "small"
	if n, _ := strconv.Atoi(s.typed.digits); n > rules.MaxSide {
		why = "large"
	}
	refusal := fmt.Sprintf("%s is too %s: %s must be from %d to %d.", s.typed.digits, why, f.label, rules.MinSide, rules.MaxSide)
	f.set(&s.values, s.typed.before)
	s.typed = typedNumber{}
	return refusal
}
