package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/view"
)

// dialog is a question over the screen. Only its answer reaches the screen behind it.
type dialog struct {
	title string
	text  []string
	table []view.Button
	// choices are the buttons. The last changes nothing, has the focus at first,
	// and is what Esc chooses.
	choices []command.ID
	// focus counts from the last choice.
	focus  int
	scroll int
	// stays keeps the dialog open after a choice, to show what changed.
	stays bool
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
	return d.confirms == command.Resign && (now.Number != before.Number || now.Over()) ||
		d.choices[0] == command.CopyInvitation && before.Room.Waiting && !now.Room.Waiting
}

func (d *dialog) commands() []command.ID {
	return slices.Concat(d.choices, arrows, []command.ID{command.Next, command.Previous, command.PageUp, command.PageDown, command.Confirm})
}

func (d *dialog) focused() int { return cycle(-1, d.focus, len(d.choices)) }

func (d *dialog) describe(s shared) *view.Dialog {
	shown := &view.Dialog{Title: d.title, Text: d.text, Table: d.table, Buttons: buttons(d.choices...), Scroll: d.scroll}
	if d.confirms != command.None {
		shown.Buttons[0].Label = d.confirms.Spec().Label
	}
	shown.Keys = append([]view.Button{{Key: "←→", Label: "choose"}, {Key: "enter", Label: "confirm"}}, shown.Buttons...)
	for i, choice := range d.choices {
		shown.Buttons[i].Label += settingState(s.settings, choice)
	}
	shown.Buttons[d.focused()].Focused = true
	return shown
}

// handle returns the choice that was made, if any, and whether the dialog stays open.
func (d *dialog) handle(id command.ID) (choice command.ID, stays bool) {
	const page = 5
	switch id {
	case command.Left, command.Right, command.Next, command.Previous:
		d.focus += id.Step()
	case command.Up, command.Down, command.WheelUp, command.WheelDown:
		d.scroll += id.Step()
	case command.PageUp, command.PageDown:
		d.scroll += page * id.Step()
	case command.Confirm:
		id = d.choices[d.focused()]
	}
	switch i := slices.Index(d.choices, id); {
	case i < 0:
		return command.None, true
	case i == len(d.choices)-1:
		return command.None, false
	case d.confirms != command.None:
		return d.confirms, false
	}
	return id, d.stays
}
