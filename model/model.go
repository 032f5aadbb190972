// Package model is the game's one Bubble Tea model: it keeps the board and the
// mode, turns messages into changes and commands, and has package view draw
// the result.
//
// Keys and clicks become the same intents (input.go) before anything handles
// them. An intent goes to the dialog if one is open, and else to the screen.
// Screens are plain structs inside the one [Model].
package model

import (
	"cmp"
	"context"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/wiring"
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

	// Parts is the program's own wiring, and can be left out.
	Parts wiring.Parts
}

// screen is one mode of the program.
type screen interface {
	// actions lists what the keys do here, in the order of the help.
	actions() []action
	// describe returns the body, the message and the key help.
	describe() view.Screen
	handle(in intent) tea.Cmd
}

// Model is the whole program. Make one with [New].
type Model struct {
	width, height   int
	look            view.Look
	noBell, noSweep bool

	engines *engine.Pool
	store   *store.Store
	visitor *room.Visitor
	// unsaved is set while saving fails.
	unsaved bool

	screen screen
	setup  *setup
	// game is the one in play: on screen, or behind its replay.
	game   *play
	dialog *dialog
	prompt *prompt
	// notice replaces the screen's own message until the screen clears it.
	notice view.Message

	// ctx ends all background work when the model is closed.
	ctx    context.Context
	cancel context.CancelFunc
	// working is for the screen, and ends with it. saving awaits the store.
	working, saving job
	// first is the work that the first screen needs.
	first tea.Cmd

	// mouse is where the pointer was last seen.
	mouse tea.Mouse
	// frame is what the player sees, and so what a click is tested against.
	frame view.Frame
}

// New returns a model ready for [tea.NewProgram].
func New(config Config) *Model {
	parts := config.Parts
	m := &Model{
		engines: cmp.Or(parts.Engines, engine.NewPool(1)), store: cmp.Or(parts.Store, store.Open(store.Config{})),
		visitor: parts.Visitor, mouse: tea.Mouse{X: -1},
	}
	m.ctx, m.cancel = context.WithCancel(context.Background())
	remembered, problem := m.store.Settings()
	m.applySettings(remembered, config)
	m.setup = newSetup(m, remembered, config)
	switch {
	case parts.Seat != nil:
		m.first = m.enter(parts.Seat, nil)
	case parts.Resumed != nil:
		m.first = m.start(*parts.Resumed)
	case parts.Replay != nil:
		m.openReplay(parts.Replay.Round(), parts.Replay.Names(), m.setup.open)
		m.say(parts.Replay.Remarks())
	case config.Variant != nil:
		m.first = m.setup.start()
	default:
		m.first = m.setup.open()
	}
	if problem != nil {
		m.warnAbout(problem)
	}
	return m
}

// Close ends the model's background work. Call it once the program has returned.
func (m *Model) Close() {
	m.cancel()
	m.closeGame((*room.Seat).Drop)
}

// Init asks for the terminal's background, without waiting for the answer.
func (m *Model) Init() tea.Cmd { return tea.Batch(tea.RequestBackgroundColor, m.first) }

// Update handles one message and draws the next frame.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		m.look.Colors = msg.Profile
	case tea.BackgroundColorMsg:
		m.look.Light = !msg.IsDark()
	case tea.KeyPressMsg:
		cmd = m.press(msg)
	case tea.PasteMsg:
		cmd = m.paste(msg)
	case tea.MouseMotionMsg:
		if !m.hover(msg.Mouse()) {
			return m, nil
		}
	case tea.MouseMsg:
		cmd = m.point(msg)
	case finished:
		cmd = msg.resume()
	default:
		return m, nil
	}
	m.draw()
	return m, cmd
}

// View returns the frame that the latest Update drew.
func (m *Model) View() tea.View {
	v := tea.NewView(m.frame.Content)
	v.AltScreen, v.MouseMode = true, tea.MouseModeAllMotion
	return v
}

func (m *Model) draw() {
	s := m.screen.describe()
	s.Width, s.Height, s.Look = m.width, m.height, m.look
	if m.notice.Text != "" && s.Message.Buttons == nil {
		s.Message = m.notice
	}
	if m.prompt != nil {
		s.Message, s.Keys = m.prompt.describe()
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
}

// show changes the screen, and leaves the game in play.
func (m *Model) show(s screen) {
	m.closeGame((*room.Seat).Leave)
	m.cover(s)
}

// cover changes the screen, and drops what belonged to the old one.
func (m *Model) cover(s screen) {
	m.working.stop()
	m.screen, m.dialog, m.prompt = s, nil, nil
	m.notice, m.frame.Scroll = view.Message{}, view.Scroll{}
}

// closeGame frees the game in play: its saved file, or its seat in the given way.
func (m *Model) closeGame(depart func(*room.Seat)) {
	p := m.game
	if m.game = nil; p == nil {
		return
	}
	p.sweeping.stop()
	if p.online == nil {
		p.journal.Close()
	} else {
		p.depart(depart)
	}
}

// quit is the player's own choice to go.
func (m *Model) quit() tea.Cmd {
	m.cancel()
	m.closeGame((*room.Seat).Leave)
	return tea.Quit
}

func (m *Model) say(text string) { m.notice = view.Message{Text: text} }

func (m *Model) warn(text string) { m.notice = view.Message{Text: text, Tone: view.Warning} }

func (m *Model) refuse(err error) { m.warn(phrase.Sentence(err)) }
