package model

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

// View returns the frame that the latest Update drew.
func (m *Model) View() tea.View {
	v := tea.NewView(m.frame.Content)
	v.AltScreen = true
	v.MouseMode = tea.MouseModeAllMotion
	v.KeyboardEnhancements.ReportAlternateKeys = true // for keys on a non-Latin layout
	return v
}

// monoTheme is the theme without colours.
const monoTheme view.Theme = "mono"

// Pictures returns whether the player wants pictures, and those of the latest frame.
// A frame has none unless the program that runs the model can show them.
func (m *Model) Pictures() (view.PictureMode, []view.Placement) {
	enoughColors := m.look.Colors == colorprofile.ANSI256 || m.look.Colors == colorprofile.TrueColor
	if !enoughColors || m.look.ASCII || m.look.Theme == monoTheme {
		return view.PicturesOff, nil
	}
	return m.preferences.pictureMode(), m.frame.Pictures
}

// draw makes the next frame.
func (m *Model) draw() {
	if m.holdFrame {
		return
	}
	if m.repaint {
		m.repaint = false
		m.queue(tea.ClearScreen)
	}

	described := m.describe()
	described.Pointer = m.underPointer()
	m.frame = view.Render(described)

	// The new frame may have put something else under a resting pointer.
	if m.underPointer() != described.Pointer {
		described.Pointer = m.underPointer()
		m.frame = view.Render(described)
	}

	m.top().scrolled(m.frame.Scroll)
	if m.dialog != nil {
		m.dialog.scrolled(m.frame.Scroll.Dialog)
	}
}

// describe returns the top screen, with whatever lies over it.
func (m *Model) describe() view.Screen {
	described := m.top().describe(m.appState)
	described.Width, described.Height = m.width, m.height
	described.Look = m.look

	answers := m.game.SideChoices()
	if answers == nil {
		answers = m.game.Answers()
	}
	switch {
	case m.prompt != nil:
		described.Message = m.prompt.describe()
		described.Keys = buttons(command.Confirm, command.Cancel)
	case answers != nil: // the game's question is asked on whichever screen is in front
		described.Message = view.Message{Text: question(m.game), Tone: view.Notable, Buttons: buttons(answers...)}
	case m.notice.Text != "":
		described.Message = m.notice
	}

	if m.dialog != nil {
		described.Dialog = m.dialog.describe(m.appState)
	}
	return described
}

// question words what a game that waits for an answer is asking: about an offer
// or an absence in its room, or else for a choice of side.
func question(game flow.State) string {
	roomAsks := game.Room.Claim != match.Nothing || game.Awaits(game.Sides)

	switch {
	case hasHint(game):
		return phrase.Hint(game, phrase.On(game.Game.Variant()))
	case roomAsks && game.SideChoices() == nil:
		return phrase.News(game)
	}
	return phrase.Opening(game, phrase.Players(game))
}
