package model

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/terminal"
	"tictactoe/view"
)

// prompt is a line of text being typed under the screen, which gets it as command.Submit.
type prompt struct {
	label string
	input textinput.Model
}

// askFor opens a prompt that starts with some text, and takes so many characters at most.
func askFor(label, typed string, limit int) reply {
	input := textinput.New()
	input.CharLimit = limit
	// Ctrl+V would read the clipboard of the machine that we run on, which over SSH is the server.
	input.KeyMap.Paste.SetEnabled(false)
	// A virtual cursor would blink, and an idle screen must not tick.
	input.SetVirtualCursor(false)

	input.Focus()
	input.SetValue(typed)
	return reply{prompt: &prompt{label: label, input: input}}
}

func (p *prompt) describe() view.Message {
	return view.Message{
		Text:   p.label,
		Tone:   view.Notable,
		Prompt: &view.Prompt{Text: p.input.Value(), Caret: p.input.Position()},
	}
}

// press edits the text, or returns the command of a key that ends the typing.
func (p *prompt) press(key tea.KeyPressMsg) command.ID {
	switch key.String() {
	case "enter", "ctrl+j":
		return command.Confirm
	case "esc", "up", "down":
		return command.Cancel
	case "backspace":
		if p.empty() {
			return command.Cancel
		}
	}

	p.edit(key)
	return command.None
}

// edit drops the field's commands, which only blink and read the clipboard.
func (p *prompt) edit(msg tea.Msg) {
	p.input, _ = p.input.Update(msg)

	// The field itself keeps out only control characters.
	if printable := terminal.Printable(p.input.Value()); printable != p.input.Value() {
		p.input.SetValue(printable)
	}
}

func (p *prompt) empty() bool { return p.input.Value() == "" }

// finish returns what the screen is to get for the intent that ends the typing.
// A click elsewhere does what it always does.
func (p *prompt) finish(in intent) intent {
	switch {
	case in.command == command.Confirm && !p.empty():
		return intent{command: command.Submit, text: p.input.Value()}
	case in.command == command.Confirm, in.command == command.Cancel:
		return intent{command: command.None}
	}
	return in
}
