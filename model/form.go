package model

import (
	"slices"

	"tictactoe/view"
)

// form is some fields, and which has the focus. Its owner keeps the values.
type form[V any] struct {
	fields []*field[V]
	// focus counts through the fields that apply, and may go on past them.
	focus int
}

// rows returns the fields that apply.
func (f *form[V]) rows(values V) []*field[V] {
	rows := make([]*field[V], 0, len(f.fields))
	for _, row := range f.fields {
		if row.applies == nil || row.applies(values) {
			rows = append(rows, row)
		}
	}
	return rows
}

// focused returns the field that has the focus, or nil if that is past them.
func (f *form[V]) focused(values V) *field[V] {
	rows := f.rows(values)
	if f.focus >= len(rows) {
		return nil
	}
	return rows[f.focus]
}

// fieldUnderPointer returns the index of the field that an intent points at, if any.
func fieldUnderPointer(in intent) (index int, ok bool) {
	parts := []view.Part{view.OnField, view.OnValue, view.OnSide}
	return in.target.Index, slices.Contains(parts, in.target.Part)
}

func (f *form[V]) describe(values V) []view.Field {
	rows := f.rows(values)
	described := make([]view.Field, len(rows))
	for i, row := range rows {
		described[i] = row.describe(values)
		described[i].Focused = i == f.focus
	}
	return described
}

// explanation says what the focused field's value means, if it has more to say than its name.
func (f *form[V]) explanation(values V) string {
	row := f.focused(values)
	if row == nil || row.explain == nil {
		return ""
	}
	return row.explain(values)
}
