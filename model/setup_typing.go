package model

import (
	"fmt"
	"strconv"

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

// typeNumber takes digits for the focused side, or else for the rows. An x or
// a comma goes on to the columns, so "12x20" can be typed as it is written.
func (s *setup) typeNumber(in intent) {
	const longest = len("20x20")
	if in.action == actErase && s.typed.digits != "" {
		s.set(field(s.focus), s.typed.before)
		s.typed = typedNumber{}
	}
	for _, r := range in.text[:min(len(in.text), longest)] {
		switch {
		case isDigit(string(r)):
			s.typeDigit(string(r))
		case (r == 'x' || r == 'X' || r == '×' || r == ',') && s.finishNumber():
			s.focus = int(columnsField)
		}
	}
}

func (s *setup) typeDigit(digit string) {
	if s.focus != int(columnsField) {
		s.focus = int(rowsField)
	}
	f := field(s.focus)
	if len(s.typed.digits) != 1 {
		s.typed = typedNumber{before: s.values[f]}
	}
	s.typed.digits += digit
	n, _ := strconv.Atoi(s.typed.digits)
	switch {
	case n >= rules.MinSide && n <= rules.MaxSide:
		s.set(f, n)
	case s.typed.pending() == "":
		s.refuseNumber()
	}
}

// finishNumber ends typing, and reports whether it ended on a size.
func (s *setup) finishNumber() bool {
	if s.typed.pending() != "" {
		s.refuseNumber()
		return false
	}
	s.typed = typedNumber{}
	return true
}

func (s *setup) refuseNumber() {
	f := field(s.focus)
	why := "small"
	if n, _ := strconv.Atoi(s.typed.digits); n > rules.MaxSide {
		why = "large"
	}
	s.app.warn(fmt.Sprintf("%s is too %s: %s must be from %d to %d.", s.typed.digits, why, f.label(), rules.MinSide, rules.MaxSide))
	s.values[f], s.typed = s.typed.before, typedNumber{}
}
