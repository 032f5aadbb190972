package model

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// intent is a command with what the mouse pointed at or the keyboard typed.
type intent struct {
	command command.ID
	target  view.Target
	text    string
	// edit is the key or the paste for a text field that has the focus.
	edit tea.Msg
	// byLetter is set if the command's key is one that a text field would take.
	byLetter bool
	// letterBefore is the key that was pressed just before, if it was a letter that ran a command.
	letterBefore string
	// confirmed is set if a dialog has asked whether the player means it.
	confirmed bool
	// roomChoices is the game that was chosen for a new room.
	roomChoices gameChoices
}

// byKeyboard reports whether a command came from its key, and not from its button.
func (in intent) byKeyboard() bool { return in.target.Part == view.OnNothing }

// takeInput takes a key, a paste or the mouse.
func (m *Model) takeInput(msg tea.Msg) {
	if key, ok := msg.(tea.KeyPressMsg); ok && m.pressTerminalKey(key) {
		return
	}
	if m.frame.TooSmall {
		return
	}
	if m.holdsInput() {
		m.heldInput = append(m.heldInput, msg)
		return
	}

	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		m.press(msg)
	case tea.MouseMsg:
		m.commandLetter = ""
		m.useMouse(msg.Mouse())
	case tea.PasteMsg:
		m.commandLetter = ""
		m.paste(msg)
	}
}

func (m *Model) holdsInput() bool { return m.awaitedAnswers > 0 || m.quitting }

// releaseInput takes the input that was held, until some of it has to wait again.
func (m *Model) releaseInput() {
	for !m.holdsInput() && len(m.heldInput) > 0 {
		msg := m.heldInput[0]
		m.heldInput = m.heldInput[1:]

		m.draw() // a click is tested against the frame
		m.takeInput(msg)
	}
}

func (m *Model) paste(msg tea.PasteMsg) {
	if m.prompt != nil {
		m.prompt.edit(msg)
		return
	}
	if m.takesText() {
		m.handle(intent{command: command.Type, edit: msg})
		return
	}
	m.handle(intent{command: command.Paste, text: msg.Content})
}

// takesText reports whether the focus is in a text field of whatever is in front.
func (m *Model) takesText() bool {
	if m.dialog != nil {
		return m.dialog.takesText()
	}
	return m.top().takesText()
}

// handle gives an intent to whatever is in front.
func (m *Model) handle(in intent) {
	// A notice has been read by now, but a warning outlasts a step of the cursor.
	keepsNotice := m.notice.Tone != view.Calm && slices.Contains(arrows, in.command)
	if !keepsNotice {
		m.notice = view.Message{}
	}

	switch {
	case in.command == command.Theme: // it leaves a dialog or a prompt open
		m.nextTheme()
	case m.dialog != nil:
		m.handleInDialog(in)
	case slices.Contains(challengeAnswers, in.command): // it leaves a prompt open
		m.answerChallenge(in.command)
	case slices.Contains(m.game.Answers(), in.command): // it leaves a prompt open
		m.obey(in)
	case m.prompt != nil:
		in = m.prompt.finish(in)
		m.prompt = nil
		m.obey(in)
	default:
		m.obey(in)
	}
}

func (m *Model) handleInDialog(in intent) {
	switch action := m.dialog.handle(m.appState, in).(type) {
	case stayOpen:
	case changeSettings:
		m.remember(action.change)
	case setClipboard:
		m.carryOut(reply{clipboard: action.text})
	case dismiss:
		m.dialog = nil
	case choose:
		m.dialog = nil
		m.obey(action.intent)
	}
}

// obey does the commands that are the same on every screen, and leaves the rest
// to the top one.
func (m *Model) obey(in intent) {
	switch in.command {
	case command.None:
	case command.Exit:
		m.quit()
	case command.Help:
		m.dialog = newHelpDialog(m.top().help(m.appState), m.ownCommands())
	case command.Settings:
		m.dialog = newSettingsDialog(m.appState)
	case command.Accept, command.Decline, command.Claim, command.CallOff,
		command.TakeO, command.TakeX, command.PlaceMore:
		m.carryOut(tellGame(in.command))
	default:
		m.carryOut(m.top().handle(m.appState, in))
	}
}
