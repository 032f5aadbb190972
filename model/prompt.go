package model

import (
	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// prompt is a square being typed under the board, whose screen gets it as command.Submit.
type prompt struct {
	textEditor
	label string
}

// askFor opens a prompt that starts with some text, and takes so many characters at most.
func askFor(label, typed string, limit int) reply {
	return reply{prompt: &prompt{textEditor: newTextEditor(typed, limit), label: label}}
}

func (p *prompt) describe() view.Message {
	return view.Message{
		Text:   p.label,
		Tone:   view.Notable,
		Prompt: &view.Prompt{Text: p.text(), Caret: p.caret()},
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

// finish returns what the screen is to get for the intent that ends the typing.
// A click elsewhere does what it always does.
func (p *prompt) finish(in intent) intent {
	switch {
	case in.command == command.Confirm && !p.empty():
		return intent{command: command.Submit, text: p.text()}
	case in.command == command.Confirm, in.command == command.Cancel:
		return intent{command: command.None}
	}
	return in
}
