package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/screenio"
	"tictactoe/view"
)

// dialog is a box over the screen. It takes all input, and only its answer
// reaches the screen behind it.
type dialog interface {
	// commands lists what the keys do in the dialog.
	commands() []command.ID
	handle(app appState, in intent) dialogAction
	describe(app appState) *view.Dialog
	// scrolled is told how many lines the latest frame scrolled away.
	scrolled(lines int)
	// takesText reports whether the focus is in a text field.
	takesText() bool
	// outdated reports whether a change in the game has taken the dialog's point away.
	outdated(before, now flow.State) bool
}

// dialogAction is what a dialog wants done: one of the types below.
type dialogAction interface{ isDialogAction() }

type (
	// stayOpen asks for nothing.
	stayOpen struct{}
	// changeSettings stores a change, and leaves the dialog open.
	changeSettings struct{ change screenio.Remember }
	// setClipboard copies a text, and leaves the dialog open.
	setClipboard struct{ text string }
	// dismiss closes the dialog, and nothing more.
	dismiss struct{}
	// choose closes the dialog, and has an intent obeyed.
	choose struct{ intent intent }
)

func (stayOpen) isDialogAction()       {}
func (changeSettings) isDialogAction() {}
func (setClipboard) isDialogAction()   {}
func (dismiss) isDialogAction()        {}
func (choose) isDialogAction()         {}

// choiceDialog is a text with a row of buttons. The other dialogs are built on it.
type choiceDialog struct {
	title string
	text  []string
	// choices are the buttons. The last changes nothing, and is what Esc chooses.
	choices []command.ID
	// focus is the index of the choice that Enter makes.
	focus  int
	scroll int
}

// newChoiceDialog starts with the focus on the choice that changes nothing.
func newChoiceDialog(title string, text []string, choices ...command.ID) *choiceDialog {
	return &choiceDialog{title: title, text: text, choices: choices, focus: len(choices) - 1}
}

var dialogKeys = []command.ID{command.Next, command.Previous, command.PageUp, command.PageDown, command.Confirm}

func (d *choiceDialog) commands() []command.ID {
	return slices.Concat(d.choices, arrows, dialogKeys)
}

func (d *choiceDialog) handle(_ appState, in intent) dialogAction {
	const linesPerPage = 5

	switch in.command {
	case command.Left, command.Right, command.Next, command.Previous:
		d.focus = wrap(d.focus+in.command.Step(), len(d.choices))
	case command.Up, command.Down, command.WheelUp, command.WheelDown:
		d.scroll += in.command.Step()
	case command.PageUp, command.PageDown:
		d.scroll += linesPerPage * in.command.Step()
	case command.Confirm:
		return d.actionOf(d.choices[d.focus])
	}
	return d.actionOf(in.command)
}

func (d *choiceDialog) actionOf(id command.ID) dialogAction {
	last := d.choices[len(d.choices)-1]

	switch {
	case id == last:
		return dismiss{}
	case slices.Contains(d.choices, id):
		return choose{intent: intent{command: id}}
	}
	return stayOpen{}
}

func (d *choiceDialog) describe(appState) *view.Dialog {
	return d.describeWith(buttons(d.choices...), d.arrowHelp())
}

// arrowHelp says what the arrows are most use for.
func (d *choiceDialog) arrowHelp() view.Button {
	if len(d.choices) > 1 {
		return view.Button{Key: "←→", Label: "choose"}
	}
	return view.Button{Key: "↑↓", Label: "scroll"}
}

// describeWith takes a button for each choice, and what the key help begins with.
func (d *choiceDialog) describeWith(choices []view.Button, arrowHelp ...view.Button) *view.Dialog {
	enterHelp := []view.Button{{Key: "enter", Label: "confirm"}}
	keys := slices.Concat(arrowHelp, enterHelp, choices)

	// The key help has the buttons' keys, so the buttons go without.
	for i := range choices {
		choices[i].Key = ""
	}
	choices[d.focus].Focused = true

	return &view.Dialog{Title: d.title, Text: d.text, Buttons: choices, Keys: keys, Scroll: d.scroll}
}

func (d *choiceDialog) scrolled(lines int) { d.scroll = lines }

func (d *choiceDialog) takesText() bool { return false }

func (d *choiceDialog) outdated(_, _ flow.State) bool { return false }
