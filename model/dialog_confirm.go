package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/view"
)

// confirmDialog asks before a command is obeyed. The screen gets the command
// again, as a confirmed intent.
type confirmDialog struct {
	*choiceDialog
	command command.ID
}

func newConfirmDialog(id command.ID, text ...string) confirmDialog {
	return confirmDialog{
		choiceDialog: newChoiceDialog("", text, command.Accept, command.Cancel),
		command:      id,
	}
}

func (d confirmDialog) handle(app appState, in intent) dialogAction {
	action := d.choiceDialog.handle(app, in)
	if _, accepted := action.(choose); accepted {
		return choose{intent: intent{command: d.command, confirmed: true}}
	}
	return action
}

func (d confirmDialog) describe(appState) *view.Dialog {
	return d.describeWith(buttonsBy(d.button, d.choices), d.arrowHelp())
}

// button gives Accept the name of what is being accepted.
func (d confirmDialog) button(id command.ID) view.Button {
	b := button(id)
	if id == command.Accept {
		b.Label = d.command.Spec().Label
	}
	return b
}

// endGameDialog confirms a command that ends the game. It closes when that game
// has ended anyway, so that its answer cannot end the next one.
type endGameDialog struct{ confirmDialog }

func newEndGameDialog(id command.ID, text string) endGameDialog {
	return endGameDialog{confirmDialog: newConfirmDialog(id, text)}
}

func (endGameDialog) outdated(before, now flow.State) bool {
	return now.Over() || now.Number != before.Number
}
