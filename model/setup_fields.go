package model

import (
	"cmp"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/internal/flow"
	"tictactoe/internal/store"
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
		if shown.Idle {
			shown.Value = rules.Classic().Rows()
		}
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

func (s *setup) level() engine.Level { return engine.Levels()[s.values[levelField]] }

func (s *setup) setLevel(level engine.Level) {
	s.set(levelField, max(slices.Index(engine.Levels(), level), 0))
}

// indexIf returns the second of two options if the condition holds, and else the first.
func indexIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// recall sets each field after those that would choose it as a side effect.
func (s *setup) recall(from store.Settings) {
	s.set(rowsField, cmp.Or(from.Rows, rules.Standard().Rows()))
	s.set(columnsField, cmp.Or(from.Columns, rules.Standard().Columns()))
	s.set(gameField, indexIf(!from.Classic))
	s.setLevel(cmp.Or(from.Level, engine.Medium))
	s.set(startsField, indexIf(from.Second))
	s.set(againstField, indexIf(from.Computer))
}

// remember writes the choices, unless they are what would be recalled anyway.
func (s *setup) remember() flow.Remember {
	values, level := s.values, s.level()
	return func(to *store.Settings) {
		var recalled setup
		if recalled.recall(*to); recalled.values != values {
			to.Classic, to.Rows, to.Columns = values[gameField] == classic, values[rowsField], values[columnsField]
			to.Computer, to.Level, to.Second = values[againstField] == computer, level, values[startsField] == 1
		}
	}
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
