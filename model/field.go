package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// field is one row of a form over values of type V. It shows one of them as a
// number, or as the index of an option.
type field[V any] struct {
	label string
	// get and set are nil for a text, which the form's owner edits.
	get func(V) int
	// set takes a value that is out of range too, as a step past the end gives one.
	set func(*V, int)

	// options is nil for a number, which lies between low and high.
	options   func(V) []string
	low, high int
	// style, if set, completes the description of a field that is more than its number or options.
	style func(V, *view.Field)

	// applies, if set, says whether the row is shown.
	applies func(V) bool
	// explain, if set, says what the value means.
	explain func(V) string
}

// option is one value that a choiceField offers.
type option[T comparable] struct {
	value       T
	name        string
	explanation string
}

// choiceField returns a field that picks one of some options for the value that
// its accessor points to. An unknown value counts as the first.
func choiceField[V any, T comparable](label string, valueIn func(*V) *T, options []option[T]) *field[V] {
	var names []string
	var known []T
	for _, o := range options {
		names = append(names, o.name)
		known = append(known, o.value)
	}

	index := func(values V) int {
		return max(slices.Index(known, *valueIn(&values)), 0)
	}
	return &field[V]{
		label:   label,
		get:     index,
		set:     func(values *V, i int) { *valueIn(values) = known[wrap(i, len(known))] },
		options: func(V) []string { return names },
		explain: func(values V) string { return options[index(values)].explanation },
	}
}

// onlyWhen hides the field while a condition does not hold.
func (f *field[V]) onlyWhen(applies func(V) bool) *field[V] {
	f.applies = applies
	return f
}

func (f *field[V]) styled(style func(V, *view.Field)) *field[V] {
	f.style = style
	return f
}

// explainedAs gives the field one sentence for all its values.
func (f *field[V]) explainedAs(text string) *field[V] {
	return f.explainedBy(func(V) string { return text })
}

func (f *field[V]) explainedBy(explain func(V) string) *field[V] {
	f.explain = explain
	return f
}

// valueAskedBy returns the value that an intent gives the field, if it gives one.
func (f *field[V]) valueAskedBy(in intent, values V) (int, bool) {
	if f.set == nil {
		return 0, false
	}

	switch in.command {
	case command.Left, command.Right:
		return f.get(values) + in.command.Step(), true
	case command.WheelUp, command.WheelDown: // up is more
		return f.get(values) - in.command.Step(), true
	case command.Click:
		return in.target.Value, in.target.Part == view.OnValue
	}
	return 0, false
}

func (f *field[V]) describe(values V) view.Field {
	described := view.Field{Label: f.label, Min: f.low, Max: f.high}
	if f.get != nil {
		described.Value = f.get(values)
	}
	if f.options != nil {
		described.Options = f.options(values)
	}
	if f.style != nil {
		f.style(values, &described)
	}
	return described
}
