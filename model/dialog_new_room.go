package model

import (
	"cmp"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// newRoomDialog chooses a room's game, and whom the room is for.
type newRoomDialog struct {
	*choiceDialog
	gameForm
	// refusal replaces the text until the next intent.
	refusal string
}

var newRoomFields = []*field[draft]{gameField, sizeField, optionsField, rulesField, openingField, clockField}

// askForNewRoom opens the dialog on some choices. They change only if a room is made.
func askForNewRoom(values gameChoices) reply {
	text := []string{"A private room needs its code. An open one is listed."}

	d := &newRoomDialog{gameForm: newGameForm(newRoomFields, values)}
	d.choiceDialog = newChoiceDialog("New room", text, command.PrivateRoom, command.OpenRoom, command.Cancel)
	d.focus = slices.Index(d.choices, command.PrivateRoom)
	return reply{dialog: d}
}

// askForChallenge opens the dialog on the terms of a challenge.
func askForChallenge(name string, values gameChoices) reply {
	text := []string{"You move first, and anybody may watch."}

	d := &newRoomDialog{gameForm: newGameForm(newRoomFields, values)}
	d.choiceDialog = newChoiceDialog("Challenge "+name, text, command.SendChallenge, command.Cancel)
	d.focus = slices.Index(d.choices, command.SendChallenge)
	return reply{dialog: d}
}

func (d *newRoomDialog) commands() []command.ID {
	return append(d.choiceDialog.commands(), command.Erase)
}

func (d *newRoomDialog) handle(app appState, in intent) dialogAction {
	refusal, taken := d.edit(in)
	d.refusal = refusal
	if taken {
		return stayOpen{}
	}
	if in.command == command.Up || in.command == command.Down {
		d.focusOn(wrap(d.form.focus+in.command.Step(), d.fieldCount()))
		return stayOpen{}
	}

	action := d.choiceDialog.handle(app, in)
	if chosen, ok := action.(choose); ok {
		chosen.intent.roomChoices = d.draft.gameChoices
		return chosen
	}
	return action
}

func (d *newRoomDialog) describe(appState) *view.Dialog {
	described := d.describeWith(buttons(d.choices...), chooseKeys, changeKeys)
	described.Fields = d.describeFields()
	described.Steady = true

	if text := cmp.Or(d.refusal, d.form.explanation(d.draft)); text != "" {
		described.Text = []string{text}
	}
	if d.onFold() {
		enter := slices.IndexFunc(described.Keys, func(b view.Button) bool { return b.Key == "enter" })
		described.Keys[enter].Label = d.foldAction()
	}
	return described
}
