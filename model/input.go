package model

import (
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"tictactoe/internal/command"
	"tictactoe/internal/store"
	"tictactoe/view"
)

// intent is a command with what the mouse pointed at or the keyboard typed.
type intent struct {
	command command.ID
	target  view.Target
	text    string
	// after is the letter that was pressed just before, and ran a command.
	after string
	// confirmed is set if a dialog has asked whether the player means it.
	confirmed bool
	// values is what the fields of the dialog that gave the command were set to.
	values store.Settings
}

// everywhere is what keys do on every screen, and behind every dialog's own keys.
var everywhere = []command.ID{command.Theme, command.Help, command.Settings}

// input takes a key, a paste or the mouse.
func (m *Model) input(msg tea.Msg) {
	k, pressed := msg.(tea.KeyPressMsg)
	k = latin(k)
	switch name := k.String(); {
	case name == "ctrl+c":
		m.quit()
	case name == "ctrl+z":
		m.send(tea.Suspend)
	case name == "ctrl+l":
		m.repaint = true
	case m.frame.TooSmall:
	case m.awaited > 0:
		m.held = append(m.held, msg)
	case pressed:
		m.press(msg.(tea.KeyPressMsg))
	default:
		m.letter = ""
		if mouse, ok := msg.(tea.MouseMsg); ok {
			m.point(mouse)
		} else if paste, _ := msg.(tea.PasteMsg); m.prompt != nil {
			m.prompt.edit(paste)
		} else {
			m.handle(intent{command: command.Paste, text: paste.Content})
		}
	}
}

// latin returns a key as it would be without Caps Lock, and on a Latin layout
// if the terminal says which key that is.
func latin(k tea.KeyPressMsg) tea.KeyPressMsg {
	if k.Code > unicode.MaxASCII && k.BaseCode > ' ' && k.BaseCode < unicode.MaxASCII {
		if k.Code = k.BaseCode; k.Text != "" {
			k.Text = string(k.Code)
		}
	}
	k.Text, k.BaseCode = strings.ToLower(width.Narrow.String(k.Text)), 0
	if unicode.IsLetter(k.Code) {
		k.Code, k.Mod = unicode.ToLower(k.Code), k.Mod&^tea.ModShift
	}
	return k
}

func (m *Model) press(typed tea.KeyPressMsg) {
	if typed.Mod.Contains(tea.ModAlt) {
		m.pressWithAlt(typed)
		return
	}
	k, after := latin(typed), m.letter
	m.letter = ""
	if m.prompt != nil && !key.Matches(k, binding(command.Theme)) {
		if id := m.prompt.press(typed); id != command.None {
			m.handle(intent{command: id})
		}
		return
	}
	ids := slices.Concat(m.game.Answers(), m.top().commands(m.shared), everywhere)
	if m.dialog != nil {
		ids = append(m.dialog.commands(), everywhere...)
	}
	first, _ := utf8.DecodeRuneInString(k.Text)
	switch i := slices.IndexFunc(ids, func(id command.ID) bool { return key.Matches(k, binding(id)) }); {
	case i >= 0:
		if unicode.IsLetter(first) && m.dialog == nil {
			m.letter = k.Text
		}
		m.handle(intent{command: ids[i]})
	case first > unicode.MaxASCII && unicode.IsLetter(first):
		m.carryOut(warn("Letter keys need a Latin keyboard layout. Arrows, digits and the mouse work with any."))
	case k.Text != "":
		if after != "" && unicode.IsDigit(first) {
			m.dialog = nil // q9 is a square, and no call for the menu
		}
		m.handle(intent{command: command.Type, text: k.Text, after: after})
	}
}

// pressWithAlt takes a key that follows Esc within 50 ms, which arrives as that
// key with Alt. Arrows and the like are only themselves: people do press those with Alt.
func (m *Model) pressWithAlt(k tea.KeyPressMsg) {
	k.Mod &^= tea.ModAlt
	printable := k.Code >= ' ' && k.Code <= '~'
	if printable || k.Code == tea.KeyEscape || k.Code == tea.KeyEnter {
		m.press(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	if printable && m.dialog != nil {
		return // a letter must not answer a question that nobody has seen
	}
	if printable && k.Mod&^tea.ModShift == 0 {
		k.Text = string(k.Code)
	}
	m.input(k)
}

// hover moves the pointer, and reports whether it is now on something else.
func (m *Model) hover(to tea.Mouse) bool {
	from := m.mouse
	m.mouse = to
	return m.frame.At(from.X, from.Y) != m.frame.At(to.X, to.Y)
}

// point handles the mouse here and not in View.OnMouse, which sends from a new
// goroutine and so lets quick clicks overtake each other.
func (m *Model) point(msg tea.MouseMsg) {
	m.mouse = msg.Mouse()
	in := intent{target: m.frame.At(m.mouse.X, m.mouse.Y)}
	switch pressed := m.mouse.Button; {
	case pressed == tea.MouseLeft && m.fallsThrough() && in.target.Part == view.OnSquare:
		return
	case pressed == tea.MouseLeft && in.target.Part == view.OnButton:
		in.command = command.ID(in.target.Action)
	case pressed == tea.MouseLeft && in.target.Part != view.OnNothing:
		in.command = command.Click
	case pressed == tea.MouseWheelUp:
		in.command = command.WheelUp
	case pressed == tea.MouseWheelDown:
		in.command = command.WheelDown
	default:
		return
	}
	m.handle(in)
}

// click is where and when the button was pressed, and what was then in front.
type click struct {
	mouse  tea.Mouse
	at     time.Time
	visit  int
	dialog bool
}

// fallsThrough notes a click, and reports whether it is the second half of a double
// click whose first half has uncovered something else.
func (m *Model) fallsThrough() bool {
	const doubleClick = 400 * time.Millisecond
	first := m.clicked
	m.clicked = click{m.mouse, m.now, m.visit, m.dialog != nil}
	return first.mouse == m.mouse && m.now.Sub(first.at) < doubleClick && (first.visit != m.visit || first.dialog && m.dialog == nil)
}

// handle gives an intent to whatever is in front.
func (m *Model) handle(in intent) {
	if m.notice.Tone == view.Calm || !slices.Contains(arrows, in.command) {
		m.notice = view.Message{} // it has been read; a warning outlasts a step of the cursor
	}
	switch {
	case in.command == command.Theme:
	case m.dialog != nil:
		if change, taken := m.dialog.edit(in); taken {
			if change != nil && m.dialog.remembers {
				m.remember(change)
			}
			return
		}
		var stays bool
		in.confirmed, in.values = m.dialog.confirms != command.None, m.dialog.values
		if in.command, stays = m.dialog.handle(in.command); !stays {
			m.dialog = nil
		}
	case m.prompt != nil:
		in, m.prompt = m.prompt.close(in), nil
	}
	switch in.command {
	case command.None:
	case command.Exit:
		m.quit()
	case command.Help:
		known := m.shared
		if first, onTop := m.top().(*setup); onTop {
			known.settings = first.values
		}
		m.dialog = helpDialog(known, m.top().commands(m.shared))
	case command.Settings:
		m.dialog = settingsDialog(m.shared)
	case command.Theme:
		m.nextTheme()
	case command.Accept, command.Decline, command.Claim, command.CallOff, command.TakeO, command.TakeX, command.PlaceMore:
		m.carryOut(asked(in.command))
	default:
		m.carryOut(m.top().handle(m.shared, in))
	}
}
