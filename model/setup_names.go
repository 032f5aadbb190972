package model

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/view"
)

const maxNameLength = 16

// naming is the name that has the focus. Each change is stored at once, so no way of leaving it loses any.
type naming struct {
	textEditor
	seat match.Seat
	// before is the name as it was when the focus came.
	before string
}

func (n *naming) changed() bool { return n.text() != n.before }

func (s *setupScreen) takesText() bool { return s.naming != nil }

// focusedName returns whose name has the focus, if anybody's has.
func (s *setupScreen) focusedName() (_ match.Seat, ok bool) {
	index := slices.Index(nameFields[:], s.focusedField())
	if index < 0 {
		return match.Host, false
	}
	return match.Seats[index], true
}

// followFocus begins or ends the typing of a name, after the focus may have moved.
func (s *setupScreen) followFocus() {
	seat, onName := s.focusedName()
	switch {
	case !onName:
		s.naming = nil
	case s.naming == nil || s.naming.seat != seat:
		editor := newTextEditor(s.draft.names[seat], maxNameLength)
		s.naming = &naming{textEditor: editor, seat: seat, before: editor.text()}
	}
}

// editName takes an intent if it is meant for the name that has the focus. Once
// that has changed, Enter goes on from it and Esc takes the change back.
func (s *setupScreen) editName(in intent) (_ reply, taken bool) {
	if s.naming == nil {
		return reply{}, false
	}
	pressedEnter := in.command == command.Start && in.byKeyboard()
	pressedEscape := in.command == command.Menu || in.command == command.Cancel

	switch {
	case in.edit != nil:
		return s.typeInName(in.edit), true
	case pressedEnter && s.naming.changed():
		s.leaveName()
		return reply{}, true
	case pressedEscape && s.naming.changed():
		s.naming.textEditor = newTextEditor(s.naming.before, maxNameLength)
		return s.keepName(), true
	}
	return reply{}, false
}

// typeInName lets the caret cross from one name into the other.
func (s *setupScreen) typeInName(edit tea.Msg) reply {
	key, _ := edit.(tea.KeyPressMsg)
	inFirst := s.naming.seat == match.Host

	switch {
	case key.Code == tea.KeyRight && s.secondNameFollows() && s.naming.caretAtEnd():
		s.focusOnField(nameFields[match.Guest])
	case key.Code == tea.KeyLeft && !inFirst && s.naming.caret() == 0:
		s.focusOnField(nameFields[match.Host])
	default:
		before := s.naming.text()
		s.naming.edit(edit)
		if s.naming.text() != before {
			return s.keepName()
		}
	}
	return reply{}
}

func (s *setupScreen) secondNameFollows() bool {
	return s.naming.seat == match.Host && s.draft.hasName(match.Guest)
}

// leaveName goes on to the second name, and from that to Start.
func (s *setupScreen) leaveName() {
	if s.secondNameFollows() {
		s.focusOnField(nameFields[match.Guest])
	} else {
		s.focusOn(s.fieldCount())
	}
}

func (s *setupScreen) keepName() reply {
	name := strings.TrimSpace(s.naming.text())
	s.draft.names[s.naming.seat] = name
	return reply{remember: rememberName(s.naming.seat, name)}
}

// keyHelp names another key for the help, since a question mark would be typed.
func (n *naming) keyHelp(enter view.Button) []view.Button {
	back := command.Menu
	if n.changed() {
		enter.Label = "next"
		back = command.Cancel
	}

	keys := keyHelp(back, chooseKeys, enter)
	help := slices.Index(keys, button(command.Help))
	keys[help].Key = "f1"
	return keys
}
