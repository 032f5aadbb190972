package model

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/text/width"

	"tictactoe/internal/command"
)

var arrows = []command.ID{command.Up, command.Down, command.Left, command.Right}

// globalCommands is what keys do on every screen, and behind every dialog's own keys.
var globalCommands = []command.ID{command.Theme, command.Help, command.Settings}

// pressTerminalKey obeys a key that always works at once, and reports whether it is one.
func (m *Model) pressTerminalKey(key tea.KeyPressMsg) bool {
	switch latin(key).String() {
	case "ctrl+c":
		m.quit()
	case "ctrl+z":
		m.suspend()
	case "ctrl+l":
		m.repaint = true
	default:
		return false
	}
	return true
}

func (m *Model) suspend() {
	if m.game.Hosting() {
		m.notice = notable("Suspending would freeze your friend's game too.")
		return
	}
	m.queue(tea.Suspend)
}

// press takes any other key.
func (m *Model) press(typed tea.KeyPressMsg) {
	if typed.Mod.Contains(tea.ModAlt) {
		m.pressWithAlt(typed)
		return
	}

	letterBefore := m.commandLetter
	m.commandLetter = ""

	key := latin(typed)
	if answer := m.answerOf(key.String()); slices.Contains(challengeAnswers, answer) {
		m.handle(intent{command: answer})
		return
	}
	if m.prompt != nil && commandOf(key, globalCommands) != command.Theme {
		m.pressInPrompt(typed)
		return
	}

	id := m.commandOfKey(key)
	switch {
	case m.takesText() && editsText(typed, id):
		m.handle(intent{command: command.Type, edit: typed})
	case id != command.None:
		if startsWith(key.Text, unicode.IsLetter) && m.dialog == nil {
			m.commandLetter = key.Text
		}
		m.handle(intent{command: id, byLetter: key.Text != ""})
	case key.Text != "":
		m.typeText(key.Text, letterBefore)
	}
}

// editsText reports whether a text field has a use for a key, which otherwise runs a command.
func editsText(key tea.KeyPressMsg, id command.ID) bool {
	editing := []command.ID{command.None, command.Left, command.Right, command.Erase}
	return key.Text != "" || slices.Contains(editing, id)
}

// commandOfKey returns what a key does now, or None.
func (m *Model) commandOfKey(key tea.KeyPressMsg) command.ID {
	if m.dialog != nil {
		return commandOf(key, slices.Concat(m.dialog.commands(), globalCommands))
	}
	return cmp.Or(commandOf(key, m.screenCommands()), m.answerOf(key.String()))
}

// screenCommands lists the commands whose keys work on the top screen. Of two with
// the same key, the earlier has it.
func (m *Model) screenCommands() []command.ID {
	return slices.Concat(m.ownCommands(), globalCommands)
}

// ownCommands is screenCommands without those that every screen has.
func (m *Model) ownCommands() []command.ID {
	return slices.Concat(m.game.SideChoices(), m.top().commands(m.appState))
}

// commandOf returns the first of some commands that has a key, or None.
func commandOf(key tea.KeyPressMsg, ids []command.ID) command.ID {
	name := key.String()
	for _, id := range ids {
		if slices.Contains(id.Spec().Keys, name) {
			return id
		}
	}
	return command.None
}

func (m *Model) pressInPrompt(key tea.KeyPressMsg) {
	ending := m.prompt.press(key)
	if ending != command.None {
		m.handle(intent{command: ending})
	}
}

// typeText takes the character of a key that runs no command.
func (m *Model) typeText(text, letterBefore string) {
	if startsWith(text, isNonLatinLetter) {
		m.notice = warning("Letter keys need a Latin keyboard layout. Arrows, digits and the mouse work with any.")
		return
	}

	// The letter was the start of a square, as in q9, and no call for the menu.
	takesSquares := slices.Contains(m.screenCommands(), command.TypeSquare)
	if takesSquares && letterBefore != "" && startsWith(text, unicode.IsDigit) {
		m.dialog = nil
	}
	m.handle(intent{command: command.Type, text: text, letterBefore: letterBefore})
}

// pressWithAlt takes a key that follows Esc within 50 ms, which arrives as that
// key with Alt. Arrows and the like are only themselves: people do press those with Alt.
func (m *Model) pressWithAlt(key tea.KeyPressMsg) {
	key.Mod &^= tea.ModAlt
	printable := key.Code >= ' ' && key.Code <= '~'

	followsEscape := printable || key.Code == tea.KeyEscape || key.Code == tea.KeyEnter
	if followsEscape {
		m.press(tea.KeyPressMsg{Code: tea.KeyEscape})
	}
	if printable && m.dialog != nil {
		return // a letter must not answer a question that nobody has seen
	}

	shiftAtMost := key.Mod&^tea.ModShift == 0
	if printable && shiftAtMost {
		key.Text = string(key.Code)
	}
	m.takeInput(key)
}

// latin returns a key as it would be without Caps Lock, and on a Latin layout
// if the terminal says which key that is.
func latin(key tea.KeyPressMsg) tea.KeyPressMsg {
	hasLatinBase := key.BaseCode > ' ' && key.BaseCode < unicode.MaxASCII
	if key.Code > unicode.MaxASCII && hasLatinBase {
		key.Code = key.BaseCode
		if key.Text != "" {
			key.Text = string(key.BaseCode)
		}
	}
	key.BaseCode = 0

	key.Text = strings.ToLower(width.Narrow.String(key.Text))
	if unicode.IsLetter(key.Code) {
		key.Code = unicode.ToLower(key.Code)
		key.Mod &^= tea.ModShift
	}
	return key
}

func isNonLatinLetter(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) }

// startsWith reports whether a text has a first character, and that is of a class.
func startsWith(text string, inClass func(rune) bool) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return text != "" && inClass(first)
}
