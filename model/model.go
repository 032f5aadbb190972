// Package model is the game's one Bubble Tea model: it keeps the board and the
// mode, turns messages into changes and commands, and has package view draw
// the result.
//
// Keys and clicks become the same intents (input.go). An intent goes to the
// dialog if one is open, and else to the top screen, which returns what it wants
// done (screen.go). Update does no I/O: all of that happens in commands.
package model

import (
	"cmp"
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// Config says how a [Model] starts. The zero value opens the size screen, and
// keeps games in memory only.
type Config struct {
	// Variant, if set, skips the size screen.
	Variant *rules.Variant
	// Theme, if set, replaces the one that is remembered.
	Theme   view.Theme
	ASCII   bool
	NoSweep bool
	// Pictures, if set, replaces the choice that is remembered.
	Pictures view.PictureMode

	// Parts is the program's own wiring, and can be left out.
	Parts flow.Parts
}

// Model is the whole program. Make one with [New].
type Model struct {
	shared
	width, height int
	look          view.Look

	// screens is a stack with the size screen at the bottom. The top one is shown.
	screens []screen
	dialog  *dialog
	prompt  *prompt
	// notice replaces the screen's own message until the next intent.
	notice view.Message

	runner *work.Runner
	// commands is the work that the update under way has asked for.
	commands []tea.Cmd
	// opening is the work that New has asked for, and Init starts.
	opening tea.Cmd
	// visit counts the changes of screen, so that a screen gets no other's answer.
	visit int
	// awaited counts the answers that input must wait for, and held is that input.
	awaited int
	held    []tea.Msg

	// letter is the latest key, if it was a letter that ran a command.
	letter string
	// mouse is where the pointer was last seen.
	mouse tea.Mouse
	// clicked is the latest click.
	clicked click
	// frame is what the player sees, and so what a click is tested against.
	frame view.Frame
	// frozen keeps that frame for now, and repaint has the next one sent whole.
	frozen, repaint bool
}

// minDelay keeps an instant reply from landing in the same frame as the
// player's own move, where it would be hard to follow.
const minDelay = 200 * time.Millisecond

// New returns a model ready for [tea.NewProgram]. It reads the settings, which
// the first frame needs.
func New(config Config) *Model {
	parts := config.Parts
	parts.Store = cmp.Or(parts.Store, store.Open(store.Config{}))
	m := &Model{runner: flow.NewRunner(context.Background(), parts, minDelay), mouse: tea.Mouse{X: -1}}
	m.online, m.computer, m.now = parts.Visitor != nil, parts.Opponent, m.runner.Now()
	remembered, problem := parts.Store.Settings()
	m.applySettings(remembered, config)
	first := newSetup(remembered, config)
	m.screens = []screen{first}
	switch opening := parts.Opening(); {
	case opening != nil:
		m.step(opening)
	case parts.Replay != nil:
		m.carryOut(reviewFile(*parts.Replay, phrase.FromFile))
	case parts.Puzzles:
		m.carryOut(reply{open: &puzzles{}})
	case config.Variant != nil:
		m.carryOut(first.start(m.shared))
	default:
		m.reveal()
	}
	if problem != nil {
		m.notice = fileProblem(problem)
	}
	m.opening = m.takeCommands()
	return m
}

// Close ends the model's background work. Call it once the program has returned.
func (m *Model) Close() { m.runner.Close() }

// Init asks for the terminal's background, without waiting for the answer.
func (m *Model) Init() tea.Cmd { return tea.Batch(tea.RequestBackgroundColor, m.opening) }

// Update handles one message and draws the next frame.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.now = m.runner.Now()
	switch msg := msg.(type) {
	case flow.Suspended:
		m.step(msg)
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		m.look.Colors = msg.Profile
	case tea.BackgroundColorMsg:
		m.look.Light = !msg.IsDark()
	case tea.MouseMotionMsg:
		if !m.hover(msg.Mouse()) {
			return m, nil
		}
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		m.input(msg)
	case terminal.HoldFrames:
		m.frozen = bool(msg)
	case terminal.HasPictures:
		m.look.Pictures = bool(msg)
	case answer:
		m.receive(msg)
	default:
		return m, nil
	}
	m.draw()
	return m, m.takeCommands()
}

// View returns the frame that the latest Update drew.
func (m *Model) View() tea.View {
	v := tea.NewView(m.frame.Content)
	v.AltScreen, v.MouseMode = true, tea.MouseModeAllMotion
	v.KeyboardEnhancements.ReportAlternateKeys = true // for keys on a non-Latin layout
	return v
}

func (m *Model) draw() {
	if m.frozen {
		return
	}
	if m.repaint {
		m.repaint = false
		m.send(tea.ClearScreen)
	}
	s := m.top().describe(m.shared)
	s.Width, s.Height, s.Look = m.width, m.height, m.look
	switch answers := m.game.Answers(); {
	case m.prompt != nil:
		s.Message, s.Keys = m.prompt.describe()
	case answers != nil: // on whichever screen is in front
		s.Message = question(m.game, answers)
	case m.notice.Text != "":
		s.Message = m.notice
	}
	if m.dialog != nil {
		s.Dialog = m.dialog.describe()
	}
	s.Pointer = m.frame.At(m.mouse.X, m.mouse.Y)
	m.frame = view.Render(s)
	// The new frame may have put something else under a resting pointer.
	if under := m.frame.At(m.mouse.X, m.mouse.Y); under != s.Pointer {
		s.Pointer = under
		m.frame = view.Render(s)
	}
	m.top().scrolled(m.frame.Scroll)
	if m.dialog != nil {
		m.dialog.scroll = m.frame.Scroll.Dialog
	}
}
