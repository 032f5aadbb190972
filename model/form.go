package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// field is one row of a form: a view of one setting, as a number or the index of an option.
type field struct {
	label string
	// options is nil for a number, which lies between low and high.
	options   func(store.Settings) []string
	low, high int
	get       func(store.Settings) int
	set       func(*store.Settings, int)
	// applies, if set, says whether the row is shown, and explain what its value means.
	applies func(store.Settings) bool
	explain func(store.Settings) string
	// name, if set, is a word for a number.
	name func(store.Settings) string
}

// choice returns a field that picks one of some values. An unknown value counts as the first.
func choice[T comparable](label string, setting func(*store.Settings) *T, values []T, names ...string) *field {
	return &field{
		label:   label,
		options: func(store.Settings) []string { return names },
		get:     func(s store.Settings) int { return max(slices.Index(values, *setting(&s)), 0) },
		set:     func(s *store.Settings, i int) { *setting(s) = values[cycle(i, 0, len(values))] },
	}
}

func (f *field) when(applies func(store.Settings) bool) *field {
	f.applies = applies
	return f
}

// explained gives the field a sentence for each option, or one for all.
func (f *field) explained(texts ...string) *field {
	return f.explainedBy(func(s store.Settings) string { return texts[min(f.get(s), len(texts)-1)] })
}

func (f *field) explainedBy(explain func(store.Settings) string) *field {
	f.explain = explain
	return f
}

var noYes, yesNo = []bool{false, true}, []bool{true, false}

// form is some fields, the settings that they show, and which has the focus.
type form struct {
	fields []*field
	values store.Settings
	// focus counts through the fields that apply, and may go on past them.
	focus int
}

func (f *form) rows() []*field {
	return slices.DeleteFunc(slices.Clone(f.fields), func(row *field) bool { return row.applies != nil && !row.applies(f.values) })
}

// focused returns the field that has the focus, if one has.
func (f *form) focused() *field {
	if rows := f.rows(); f.focus < len(rows) {
		return rows[f.focus]
	}
	return nil
}

// aim moves the focus to the field under the pointer, if any, and returns the value
// that an intent gives the focused field.
func (f *form) aim(in intent) (row *field, value int) {
	if in.target.Part == view.OnField || in.target.Part == view.OnValue {
		f.focus = in.target.Index
	}
	switch row = f.focused(); {
	case row == nil:
	case in.command == command.Left, in.command == command.Right:
		return row, row.get(f.values) + in.command.Step()
	case in.command == command.WheelUp, in.command == command.WheelDown:
		return row, row.get(f.values) - in.command.Step()
	case in.command == command.Click && in.target.Part == view.OnValue:
		return row, in.target.Value
	}
	return nil, 0
}

func (f *form) describe() (shown []view.Field) {
	for i, row := range f.rows() {
		described := view.Field{Label: row.label, Value: row.get(f.values), Min: row.low, Max: row.high, Focused: i == f.focus, Texts: row == namesField}
		if row.options != nil {
			described.Options = row.options(f.values)
		}
		if row.name != nil {
			described.Name = row.name(f.values)
		}
		shown = append(shown, described)
	}
	return shown
}

// explanation says what the focused field's value means, if it has more to say than its name.
func (f *form) explanation() string {
	if row := f.focused(); row != nil && row.explain != nil {
		return row.explain(f.values)
	}
	return ""
}
