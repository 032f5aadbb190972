package model

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/command"
	"tictactoe/view"
)

// View returns the frame that the latest Update drew.
func (m *Model) View() tea.View {
	v := tea.NewView(strings.Join(m.Lines(), "\n"))
	v.AltScreen = true
	v.MouseMode = tea.MouseModeAllMotion
	v.KeyboardEnhancements.ReportAlternateKeys = true // for keys on a non-Latin layout
	return v
}

// Lines returns the content of that frame, line by line. The slice is good until the next Update.
func (m *Model) Lines() []string { return m.window.Lines() }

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

	if m.onlyTimePassed && m.window.Retime(playerCards(m.appState)) {
		return
	}

	m.drawFrame()

	// The new frame may have put something else under a resting pointer.
	if m.underPointer() != m.pointer {
		m.drawFrame()
	}

	m.top().scrolled(m.frame.Scroll)
	if m.dialog != nil {
		m.dialog.scrolled(m.frame.Scroll.Dialog)
	}
}

func (m *Model) drawFrame() {
	m.pointer = m.underPointer()
	described := m.Describe()
	described.Pointer = m.pointer
	m.frame = m.window.Draw(described)
}

// Describe returns the top screen, with whatever lies over it. [view.Render] can draw it at any size.
func (m *Model) Describe() view.Screen {
	described := m.top().describe(m.appState)
	described.Width, described.Height = m.width, m.height
	described.Look = m.look
	described.Offer = m.describeOffer()

	switch {
	case m.prompt != nil:
		described.Message = m.prompt.describe()
		described.Keys = buttons(command.Confirm, command.Cancel)
	case m.notice.Text != "":
		described.Message.Text = m.notice.Text // the message keeps its buttons
		described.Message.Tone = m.notice.Tone
	}

	if m.dialog != nil {
		described.Dialog = m.dialog.describe(m.appState)
	}
	return described
}
