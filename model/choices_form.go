package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// draft is a game while it is being chosen: the values of a gameForm's fields.
type draft struct {
	gameChoices
	// unfolded shows the rules, the opening and the clock.
	unfolded bool
	// side is what a change of size applies to.
	side  view.Side
	typed typedSide
}

func (d draft) showsRules() bool { return d.unfolded && !d.classic }

// gameForm is the fields that choose a game, on the size screen and in New room.
type gameForm struct {
	form  form[draft]
	draft draft
}

func newGameForm(fields []*field[draft], choices gameChoices) gameForm {
	return gameForm{form: form[draft]{fields: fields}, draft: draft{gameChoices: choices}}
}

// reset keeps the choices, and nothing else.
func (g *gameForm) reset() { *g = newGameForm(g.form.fields, g.draft.gameChoices) }

func (g *gameForm) fieldCount() int { return len(g.form.rows(g.draft)) }

func (g *gameForm) focusedField() *field[draft] { return g.form.focused(g.draft) }

func (g *gameForm) describeFields() []view.Field { return g.form.describe(g.draft) }

// focusOn moves the focus. A side stays picked only while the size has it.
func (g *gameForm) focusOn(index int) {
	g.form.focus = index
	if g.focusedField() != sizeField {
		g.draft.side = view.BothSides
	}
}

func (g *gameForm) focusOnField(f *field[draft]) { g.focusOn(slices.Index(g.form.rows(g.draft), f)) }

// edit takes an intent if it is meant for the fields, and says why if it refuses it.
func (g *gameForm) edit(in intent) (refusal string, taken bool) {
	switch in.command {
	case command.Erase:
		g.draft.eraseDigits()
		return "", true
	case command.Type, command.Paste:
		return g.typeSize(in.text), true
	}

	// Anything else ends the typing of a side.
	if g.draft.typed.incomplete() {
		return g.draft.refuseDigits(), true
	}
	g.draft.typed = typedSide{}

	if index, ok := fieldUnderPointer(in); ok {
		g.focusOn(index)
	}
	return "", g.editFocused(in)
}

func (g *gameForm) editFocused(in intent) (taken bool) {
	row := g.focusedField()
	switch row {
	case nil:
		return false
	case sizeField:
		return g.draft.editSize(in)
	case optionsField:
		return g.editFold(in)
	}

	value, ok := row.valueAskedBy(in, g.draft)
	if ok {
		row.set(&g.draft, value)
	}
	return ok
}

func (g *gameForm) editFold(in intent) (taken bool) {
	pressedEnter := in.byKeyboard() && (in.command == command.Start || in.command == command.Confirm)
	_, onRow := fieldUnderPointer(in)
	clicked := in.command == command.Click && onRow

	switch {
	case pressedEnter, clicked:
		g.draft.unfolded = !g.draft.unfolded
	case in.command == command.Left, in.command == command.Right:
		g.draft.unfolded = in.command == command.Right
	default:
		return false
	}
	return true
}

func (g *gameForm) onFold() bool { return g.focusedField() == optionsField }

// foldAction says what Enter does on the fold.
func (g *gameForm) foldAction() string {
	if g.draft.unfolded {
		return "close"
	}
	return "open"
}
