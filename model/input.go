package model

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"tictactoe/view"
)

// intent is an action with what the mouse pointed at or the keyboard typed.
type intent struct {
	action action
	target view.Target
	text   string
}

// everywhere is what keys do on every screen, and behind every dialog's own keys.
var everywhere = []action{actTheme, actHelp}

func (m *Model) press(k tea.KeyPressMsg) tea.Cmd {
	switch {
	case k.String() == "ctrl+c":
		return m.quit()
	case k.String() == "ctrl+z":
		return tea.Suspend
	case m.frame.TooSmall:
		return nil
	case k.Mod.Contains(tea.ModAlt):
		// A key that follows Esc within 50 ms arrives as that key with Alt.
		escaped := m.press(tea.KeyPressMsg{Code: tea.KeyEscape})
		if k.Mod &^= tea.ModAlt; k.Code >= ' ' && k.Code <= '~' {
			if m.dialog != nil {
				return escaped // a letter must not answer a question that nobody has seen
			}
			k.Text = string(k.Code)
		}
		return tea.Batch(escaped, m.press(k))
	case m.prompt != nil && k.String() != "ctrl+t":
		return m.prompt.press(k)
	}
	actions := m.screen.actions()
	if m.dialog != nil {
		actions = m.dialog.actions()
	}
	for _, a := range slices.Concat(actions, everywhere) {
		if key.Matches(k, controls[a].binding) {
			return m.handle(intent{action: a})
		}
	}
	return m.handle(intent{action: actType, text: k.Text})
}

func (m *Model) paste(p tea.PasteMsg) tea.Cmd {
	switch {
	case m.frame.TooSmall:
		return nil
	case m.prompt != nil:
		return m.prompt.edit(p)
	}
	return m.handle(intent{action: actType, text: p.Content})
}

// hover moves the pointer, and reports whether it is now on something else.
func (m *Model) hover(to tea.Mouse) bool {
	from := m.mouse
	m.mouse = to
	return m.frame.At(from.X, from.Y) != m.frame.At(to.X, to.Y)
}

// point handles the mouse here and not in View.OnMouse, which sends from a new
// goroutine and so lets quick clicks overtake each other.
func (m *Model) point(msg tea.MouseMsg) tea.Cmd {
	m.mouse = msg.Mouse()
	in := intent{target: m.frame.At(m.mouse.X, m.mouse.Y)}
	_, clicked := msg.(tea.MouseClickMsg)
	_, rolled := msg.(tea.MouseWheelMsg)
	switch {
	case clicked && m.mouse.Button == tea.MouseLeft && in.target.Part == view.OnButton:
		in.action = action(in.target.Action)
	case clicked && m.mouse.Button == tea.MouseLeft && in.target.Part != view.OnNothing:
		in.action = actClick
	case rolled && m.mouse.Button == tea.MouseWheelUp:
		in.action = actWheelUp
	case rolled && m.mouse.Button == tea.MouseWheelDown:
		in.action = actWheelDown
	}
	if in.action == noAction || m.frame.TooSmall {
		return nil
	}
	return m.handle(in)
}

// handle gives an intent to whatever is in front.
func (m *Model) handle(in intent) tea.Cmd {
	if m.notice.Tone == view.Calm {
		m.notice = view.Message{} // it has been read; a warning lasts until its screen clears it
	}
	switch {
	case in.action == actTheme:
		m.change(actTheme)
		return nil
	case m.dialog != nil:
		return m.dialog.handle(in)
	case m.prompt != nil:
		return m.prompt.handle(in)
	case in.action == actHelp:
		m.openHelp()
		return nil
	}
	return m.screen.handle(in)
}
