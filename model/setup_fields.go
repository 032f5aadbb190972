package model

import (
	"fmt"
	"strconv"

	"tictactoe/rules"
	"tictactoe/view"
)

// field is one setting of the size screen.
type field int

const (
	gameField field = iota
	rowsField
	columnsField
	againstField
	levelField
	startsField
	fieldCount
)

// The values of gameField.
const (
	classic = iota
	fiveInARow
)

// The values of againstField.
const (
	friend = iota
	computer
)

// levelTexts follows the order of engine.Levels.
var levelTexts = [...]string{
	"Easy makes the mistakes that beginners make.",
	"Medium punishes short tactics.",
	"Hard uses the whole engine, and never loses at classic.",
}

var fieldTexts = [fieldCount]struct {
	label   string
	options []string
}{
	gameField:    {"Game", []string{"Classic", "Five in a row"}},
	rowsField:    {label: "Rows"},
	columnsField: {label: "Columns"},
	againstField: {"Against", []string{"Friend", "Computer"}},
	levelField:   {"Level", []string{"Easy", "Medium", "Hard"}},
	startsField:  {"Starts", []string{"You", "Computer"}},
}

func (f field) label() string     { return fieldTexts[f].label }
func (f field) options() []string { return fieldTexts[f].options }
func (f field) isSide() bool      { return f.options() == nil }

// isComputers reports whether a field counts only against the computer.
func (f field) isComputers() bool { return f == levelField || f == startsField }

func (s *setup) describeField(f field) view.Field {
	shown := view.Field{Label: f.label(), Options: f.options(), Value: s.values[f], Idle: f.isComputers() && s.values[againstField] == friend}
	if f.isSide() {
		shown.Min, shown.Max, shown.Idle = rules.MinSide, rules.MaxSide, s.values[gameField] == classic
	}
	return shown
}

func (s *setup) variant() rules.Variant {
	if s.values[gameField] == classic {
		return rules.Classic()
	}
	variant, _ := rules.FiveInARow(s.values[rowsField], s.values[columnsField]) // set keeps both in range
	return variant
}

func (s *setup) choose(v rules.Variant) {
	if v.IsClassic() {
		s.set(gameField, classic)
		return
	}
	s.set(rowsField, v.Rows())
	s.set(columnsField, v.Columns())
}

// set is the only writer of values. Setting a field that is idle chooses what it belongs to.
func (s *setup) set(f field, value int) {
	if f.isSide() {
		s.values[gameField], s.values[f] = fiveInARow, clamp(value, rules.MinSide, rules.MaxSide)
	} else {
		s.values[f] = cycle(value, 0, len(f.options()))
	}
	if f.isComputers() {
		s.values[againstField] = computer
	}
}

func (s *setup) adjust(f field, step int) { s.set(f, s.values[f]+step) }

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
