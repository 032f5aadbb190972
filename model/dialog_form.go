package model

import (
	"tictactoe/internal/command"
	"tictactoe/view"
)

// formDialog is the part of a dialog that has fields above its buttons.
type formDialog[V any] struct {
	*choiceDialog
	form form[V]
}

// edit takes an intent if it is meant for the fields, and returns the change that
// it asks for, if any.
func (d *formDialog[V]) edit(values V, in intent) (change func(*V), taken bool) {
	if in.command == command.Up || in.command == command.Down {
		d.form.focus = wrap(d.form.focus+in.command.Step(), len(d.form.rows(values)))
		return nil, true
	}

	if index, ok := fieldUnderPointer(in); ok {
		d.form.focus = index
	}
	row := d.form.focused(values)
	value, ok := row.valueAskedBy(in, values)
	if !ok {
		return nil, false
	}
	return func(values *V) { row.set(values, value) }, true
}

// describeValues explains the focused field in place of the dialog's own text, if it can.
func (d *formDialog[V]) describeValues(values V) *view.Dialog {
	described := d.describeWith(buttons(d.choices...), chooseKeys, changeKeys)
	described.Fields = d.form.describe(values)

	if explanation := d.form.explanation(values); explanation != "" {
		described.Text = []string{explanation}
	}
	return described
}
