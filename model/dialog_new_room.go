package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// newRoomDialog chooses a room's game, and whether the room is listed.
type newRoomDialog struct {
	formDialog[gameChoices]
	values gameChoices
}

var newRoomFields = []*field[gameChoices]{gameField, rowsField, columnsField, rulesField, openingField, clockField}

// askForNewRoom opens the dialog on some choices. They change only if a room is made.
func askForNewRoom(values gameChoices) reply {
	text := []string{"A private room needs its code. An open one is listed."}

	d := &newRoomDialog{values: values}
	d.form.fields = newRoomFields
	d.choiceDialog = newChoiceDialog("New room", text, command.PrivateRoom, command.OpenRoom, command.Cancel)
	d.focus = slices.Index(d.choices, command.PrivateRoom)
	return reply{dialog: d}
}

func (d *newRoomDialog) handle(app appState, in intent) dialogAction {
	change, taken := d.edit(d.values, in)
	if change != nil {
		change(&d.values)
	}
	if taken {
		return stayOpen{}
	}

	action := d.choiceDialog.handle(app, in)
	if chosen, ok := action.(choose); ok {
		chosen.intent.roomChoices = d.values
		return chosen
	}
	return action
}

func (d *newRoomDialog) describe(appState) *view.Dialog { return d.describeValues(d.values) }
