package model

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// typedSide is the digits typed into the size, and the size that they replace.
type typedSide struct {
	digits                    string
	rowsBefore, columnsBefore int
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

// typeSize takes a digit for the picked side, or else for both. A sign between two
// numbers goes on to the columns, so "12x20" can be typed as it is written.
// A longer text was pasted, and is a whole size.
func (g *gameForm) typeSize(text string) (refusal string) {
	const signs = "x×*,"

	if utf8.RuneCountInString(text) > 1 {
		return g.pasteSize(text)
	}
	if digit, ok := rules.ParseNumber(text); ok {
		g.focusOnSize()
		return g.draft.typeDigit(digit)
	}
	if text != "" && strings.Contains(signs, text) {
		g.focusOnSize()
		return g.draft.goOnToColumns()
	}
	return ""
}

func (g *gameForm) pasteSize(text string) (refusal string) {
	variant, err := rules.ParseVariant(text)
	if err != nil {
		return phrase.Sentence(err)
	}

	g.draft.setBoard(variant)
	g.draft.typed = typedSide{}
	g.focusOnField(gameField)
	return ""
}

// focusOnSize chooses five in a row too, since classic has only one size.
func (g *gameForm) focusOnSize() {
	g.draft.classic = false
	g.focusOnField(sizeField)
}

func (d *draft) typeDigit(digit int) (refusal string) {
	isSecondDigit := len(d.typed.digits) == 1
	if !isSecondDigit {
		d.typed = typedSide{rowsBefore: d.rows, columnsBefore: d.columns}
	}
	d.typed.digits += strconv.Itoa(digit)

	if d.typed.incomplete() {
		return ""
	}
	n := d.typed.number()
	if n < rules.MinSide || n > rules.MaxSide {
		return d.refuseDigits()
	}

	d.setSide(n)
	return ""
}

// goOnToColumns takes a number that was just typed as the rows, whichever side it went into.
func (d *draft) goOnToColumns() (refusal string) {
	switch {
	case d.typed.incomplete():
		refusal = d.refuseDigits()
	case d.typed.digits != "":
		d.rows = d.typed.number()
		d.columns = d.typed.columnsBefore
	}

	d.typed = typedSide{}
	d.side = view.ColumnsSide
	return refusal
}

// eraseDigits gives the board back the size that it had before any were typed.
func (d *draft) eraseDigits() {
	if d.typed.digits != "" {
		d.rows = d.typed.rowsBefore
		d.columns = d.typed.columnsBefore
		d.typed = typedSide{}
	}
}

var sideNames = [...]string{view.BothSides: "Size", view.RowsSide: "Rows", view.ColumnsSide: "Columns"}

// refuseDigits erases digits that are no side, and says why.
func (d *draft) refuseDigits() string {
	fault := "small"
	if d.typed.number() > rules.MaxSide {
		fault = "large"
	}
	refusal := fmt.Sprintf("%s is too %s: %s must be from %d to %d.",
		d.typed.digits, fault, sideNames[d.side], rules.MinSide, rules.MaxSide)

	d.eraseDigits()
	return refusal
}
