package model

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/terminal"
)

// textEditor is a line of text being typed, and its caret.
type textEditor struct{ input textinput.Model }

// newTextEditor starts with the caret after some text, and takes so many characters at most.
func newTextEditor(text string, limit int) textEditor {
	input := textinput.New()
	input.CharLimit = limit
	// Ctrl+V would read the clipboard of the machine that we run on, which over SSH is the server.
	input.KeyMap.Paste.SetEnabled(false)
	// A virtual cursor would blink, and an idle screen must not tick.
	input.SetVirtualCursor(false)

	input.Focus()
	input.SetValue(text)
	return textEditor{input: input}
}

// edit takes a key or a paste. It drops the field's commands, which only blink and read the clipboard.
func (e *textEditor) edit(msg tea.Msg) {
	e.input, _ = e.input.Update(msg)

	// The field itself keeps out only control characters.
	if printable := terminal.Printable(e.text()); printable != e.text() {
		e.input.SetValue(printable)
	}
}

func (e *textEditor) text() string { return e.input.Value() }

func (e *textEditor) empty() bool { return e.text() == "" }

// caret returns the number of runes before the caret.
func (e *textEditor) caret() int { return e.input.Position() }

func (e *textEditor) caretAtEnd() bool { return e.caret() == len([]rune(e.text())) }
