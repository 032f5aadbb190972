package model

import (
	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"tictactoe/view"
)

// prompt is a line of text being typed under the screen.
type prompt struct {
	app    *Model
	label  string
	input  textinput.Model
	submit func(text string) tea.Cmd
}

func (m *Model) openPrompt(label, typed string, limit int, submit func(string) tea.Cmd) {
	input := textinput.New()
	input.CharLimit = limit
	// Ctrl+V would read the clipboard of the machine that we run on, which over
	// SSH is the server. A virtual cursor would blink, and an idle screen must not tick.
	input.KeyMap.Paste.SetEnabled(false)
	input.SetVirtualCursor(false)
	input.Focus()
	input.SetValue(typed)
	m.prompt = &prompt{app: m, label: label, input: input, submit: submit}
}

func (p *prompt) describe() (view.Message, []view.Button) {
	typed := &view.Prompt{Text: p.input.Value(), Caret: p.input.Position()}
	return view.Message{Text: p.label, Tone: view.Notable, Prompt: typed}, buttons(actConfirm, actCancel)
}

func (p *prompt) press(k tea.KeyPressMsg) tea.Cmd {
	switch k.String() {
	case "enter", "ctrl+j":
		return p.handle(intent{action: actConfirm})
	case "esc":
		return p.handle(intent{action: actCancel})
	case "backspace":
		if p.input.Value() == "" {
			return p.handle(intent{action: actCancel})
		}
	}
	return p.edit(k)
}

func (p *prompt) edit(msg tea.Msg) tea.Cmd {
	var cmd tea.Cmd
	p.input, cmd = p.input.Update(msg)
	return cmd
}

// handle closes the prompt. A click elsewhere then does what it always does.
func (p *prompt) handle(in intent) tea.Cmd {
	p.app.prompt = nil
	switch {
	case in.action == actConfirm && p.input.Value() != "":
		return p.submit(p.input.Value())
	case in.action == actConfirm, in.action == actCancel:
		return nil
	}
	return p.app.handle(in)
}
