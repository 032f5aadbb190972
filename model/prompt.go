package model

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// prompt is a line of text being typed under the screen, which gets it as command.Submit.
type prompt struct {
	label string
	input textinput.Model
}

func askFor(label, typed string, limit int) reply {
	input := textinput.New()
	input.CharLimit = limit
	// Ctrl+V would read the clipboard of the machine that we run on, which over
	// SSH is the server. A virtual cursor would blink, and an idle screen must not tick.
	input.KeyMap.Paste.SetEnabled(false)
	input.SetVirtualCursor(false)
	input.Focus()
	input.SetValue(typed)
	return reply{prompt: &prompt{label: label, input: input}}
}

func (p *prompt) describe() (view.Message, []view.Button) {
	typed := &view.Prompt{Text: p.input.Value(), Caret: p.input.Position()}
	return view.Message{Text: p.label, Tone: view.Notable, Prompt: typed}, buttons(command.Confirm, command.Cancel)
}

// press edits the text, or returns the command of a key that ends the typing.
func (p *prompt) press(k tea.KeyPressMsg) command.ID {
	switch name := k.String(); {
	case name == "enter", name == "ctrl+j":
		return command.Confirm
	case name == "esc", name == "up", name == "down", name == "backspace" && p.input.Value() == "":
		return command.Cancel
	}
	p.edit(k)
	return command.None
}

// edit drops the field's commands, which only blink and read the clipboard.
func (p *prompt) edit(msg tea.Msg) { p.input, _ = p.input.Update(msg) }

// close returns what the screen is to get. A click elsewhere does what it always does.
func (p *prompt) close(in intent) intent {
	switch {
	case in.command == command.Confirm && p.input.Value() != "":
		return intent{command: command.Submit, text: p.input.Value()}
	case in.command == command.Confirm, in.command == command.Cancel:
		return intent{}
	}
	return in
}
