package model

import (
	"slices"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// roomCodeDialog asks for a room's code or name, which the lobby gets as command.Submit.
type roomCodeDialog struct {
	*choiceDialog
	code textEditor
}

func newRoomCodeDialog() *roomCodeDialog {
	text := []string{"Type the room's code or its name."}

	d := &roomCodeDialog{code: newTextEditor("", room.MaxNameLength)}
	d.choiceDialog = newChoiceDialog("Join by code", text, command.Join, command.Cancel)
	d.focus = slices.Index(d.choices, command.Join)
	return d
}

func (d *roomCodeDialog) takesText() bool { return true }

// commands leaves out Join, so that Enter presses whichever button has the focus.
func (d *roomCodeDialog) commands() []command.ID {
	return []command.ID{command.Confirm, command.Cancel, command.Next, command.Previous}
}

func (d *roomCodeDialog) handle(app appState, in intent) dialogAction {
	if in.edit != nil {
		d.code.edit(in.edit)
		return stayOpen{}
	}

	action := d.choiceDialog.handle(app, in)
	if _, joins := action.(choose); !joins {
		return action
	}

	code := strings.TrimSpace(d.code.text())
	if code == "" {
		return stayOpen{}
	}
	return choose{intent: intent{command: command.Submit, text: code}}
}

func (d *roomCodeDialog) describe(appState) *view.Dialog {
	described := d.describeWith(buttons(d.choices...))
	described.Keys = buttons(command.Confirm, command.Cancel)

	input := &view.Input{Text: d.code.text(), Caret: d.code.caret()}
	described.Fields = []view.Field{{Label: "Code", Input: input, Focused: true}}
	return described
}
