package model

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/screenio"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// dialog is a question over the screen. Only its answer reaches the screen behind it.
type dialog struct {
	title string
	text  []string
	table []view.Button
	wide  bool
	// form has the dialog's fields, if any. With remembers, each change is stored at once.
	form
	remembers bool
	// choices are the buttons. The last changes nothing, and is what Esc chooses.
	choices []command.ID
	// button is the one that Enter presses, counted on from the last.
	button int
	scroll int
	// confirms is what a choice of command.Accept stands for.
	confirms command.ID
}

// menu returns the Esc overlay of a game.
func menu() *dialog {
	return &dialog{
		text: []string{
			`Please click "Restart" to start again,`,
			`"Exit" to quit the application and`,
			`"Cancel" to continue.`,
		},
		choices: []command.ID{command.MenuRestart, command.Exit, command.Cancel},
	}
}

// confirm asks before a command is obeyed.
func confirm(id command.ID, text ...string) reply {
	return reply{dialog: &dialog{text: text, choices: []command.ID{command.Accept, command.Cancel}, confirms: id}}
}

// outdated reports whether a change in the game has taken the dialog's point away.
func (d *dialog) outdated(before, now flow.State) bool {
	return (d.confirms == command.Resign || d.confirms == command.Draw) && (now.Number != before.Number || now.Over()) ||
		d.choices[0] == command.CopyInvitation && before.Room.Waiting && !now.Room.Waiting
}

func (d *dialog) commands() []command.ID {
	return slices.Concat(d.choices, arrows, []command.ID{command.Next, command.Previous, command.PageUp, command.PageDown, command.Confirm})
}

func (d *dialog) main() int { return cycle(-1, d.button, len(d.choices)) }

func (d *dialog) describe() *view.Dialog {
	shown := &view.Dialog{Title: d.title, Text: d.text, Wide: d.wide, Table: d.table, Fields: d.form.describe(), Buttons: buttons(d.choices...), Scroll: d.scroll}
	if d.confirms != command.None {
		shown.Buttons[0].Label = d.confirms.Spec().Label
	}
	switch {
	case d.fields != nil:
		shown.Text, shown.Keys = []string{cmp.Or(d.explanation(), strings.Join(d.text, " "))}, []view.Button{chooseKey, {Key: "←→", Label: "change"}}
	case len(d.choices) > 1:
		shown.Keys = []view.Button{{Key: "←→", Label: "choose"}}
	default:
		shown.Keys = []view.Button{{Key: "↑↓", Label: "scroll"}}
	}
	shown.Keys = slices.Concat(shown.Keys, []view.Button{{Key: "enter", Label: "confirm"}}, shown.Buttons)
	for i := range shown.Buttons {
		shown.Buttons[i].Key, shown.Buttons[i].Focused = "", i == d.main()
	}
	return shown
}

// edit takes what is meant for a field, and returns the change that it made, if any.
func (d *dialog) edit(in intent) (change screenio.Remember, taken bool) {
	if row, value := d.aim(in); row != nil {
		row.set(&d.values, value)
		return func(s *store.Settings) { row.set(s, value) }, true
	}
	if taken = d.fields != nil && (in.command == command.Up || in.command == command.Down); taken {
		d.focus = cycle(d.focus, in.command.Step(), len(d.rows()))
	}
	return nil, taken
}

// handle returns the choice that was made, if any, and whether the dialog stays open.
func (d *dialog) handle(id command.ID) (choice command.ID, stays bool) {
	const page = 5
	switch id {
	case command.Left, command.Right, command.Next, command.Previous:
		d.button += id.Step()
	case command.Up, command.Down, command.WheelUp, command.WheelDown:
		d.scroll += id.Step()
	case command.PageUp, command.PageDown:
		d.scroll += page * id.Step()
	case command.Confirm:
		id = d.choices[d.main()]
	}
	switch i := slices.Index(d.choices, id); {
	case i < 0:
		return command.None, true
	case i == len(d.choices)-1:
		return command.None, false
	case d.confirms != command.None:
		return d.confirms, false
	}
	return id, false
}
