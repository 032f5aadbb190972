package model

import (
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/room"
	"tictactoe/view"
)

// textDialog asks for a line of text. Its first choice hands that to the screen.
type textDialog struct {
	*choiceDialog
	label  string
	editor textEditor
	// answer is the command with which the screen gets the text.
	answer command.ID
	// mayBeEmpty lets no text be an answer.
	mayBeEmpty bool
}

// newRoomCodeDialog asks for a room's code or name.
func newRoomCodeDialog() *textDialog {
	text := []string{"Type the room's code or its name."}
	choices := []command.ID{command.Join, command.Cancel}
	return &textDialog{
		choiceDialog: &choiceDialog{title: "Join by code", text: text, choices: choices},
		label:        "Code",
		editor:       newTextEditor("", room.MaxNameLength),
		answer:       command.Submit,
	}
}

func (d *textDialog) takesText() bool { return true }

// commands leaves out the first choice, so that Enter presses whichever button has the focus.
func (d *textDialog) commands() []command.ID {
	return []command.ID{command.Confirm, command.Cancel, command.Next, command.Previous}
}

func (d *textDialog) handle(app appState, in intent) dialogAction {
	if in.edit != nil {
		d.editor.edit(in.edit)
		return stayOpen{}
	}

	action := d.choiceDialog.handle(app, in)
	if _, answered := action.(choose); !answered {
		return action
	}

	text := strings.TrimSpace(d.editor.text())
	if text == "" && !d.mayBeEmpty {
		return stayOpen{}
	}
	return choose{intent: intent{command: d.answer, text: text}}
}

func (d *textDialog) describe(appState) *view.Dialog {
	described := d.describeWith(buttons(d.choices...))
	described.Keys = buttons(command.Confirm, command.Cancel)

	input := &view.Input{Text: d.editor.text(), Caret: d.editor.caret()}
	described.Fields = []view.Field{{Label: d.label, Input: input, Focused: true}}
	return described
}
