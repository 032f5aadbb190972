// Package model is the game's one Bubble Tea model: it keeps the board and the
// mode, turns messages into changes and commands, and has package view draw
// the result.
//
// Keys (keyboard.go) and clicks (mouse.go) become the same intents. An intent
// goes to the dialog if one is open, and else to the top screen (input.go). The
// screen returns a reply that says what it wants done (reply.go). Update does no
// I/O: all of that happens in commands (effects.go).
package model

import (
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
	// NoColor leaves colour out unless the player has chosen a theme, as NO_COLOR asks.
	NoColor bool
	// Pictures, if set, replaces the choice that is remembered.
	Pictures view.PictureMode
	// Numbering, if set, replaces the one that is remembered.
	Numbering *rules.Numbering

	// Parts is the program's own wiring, and can be left out.
	Parts flow.Parts
}

// Model is the whole program. Make one with [New].
type Model struct {
	appState
	// settings is the stored settings, with the flags and the player's changes.
	settings store.Settings
	noColor  bool

	// screens is a stack with the size screen at the bottom. The top one is shown.
	screens []screen
	// screenSerial counts the changes of screen, so that a screen gets no other's answer.
	screenSerial int
	dialog       dialog
	prompt       *prompt
	// notice replaces the screen's own message until the next intent.
	notice view.Message
	inbox  inbox

	runner *work.Runner
	// queued is the commands that the update under way has asked for.
	queued []tea.Cmd
	// initial is the commands that New has asked for, and Init starts.
	initial tea.Cmd

	// awaitedAnswers counts the answers that input must wait for, and heldInput is that input.
	awaitedAnswers int
	heldInput      []tea.Msg
	quitting       bool

	// commandLetter is the latest key, if it was a letter that ran a command.
	commandLetter string
	// mouse is where the pointer was last seen.
	mouse     tea.Mouse
	lastClick click

	width, height int
	look          view.Look
	window        view.Window
	// frame is what the window shows, and so what a click is tested against.
	frame view.Frame
	// holdFrame is set while the terminal is to get no new frame.
	holdFrame bool
	// repaint has the next frame sent whole.
	repaint bool
	// onlyTimePassed spares the update under way from describing the screen, which is most of a tick's work.
	onlyTimePassed bool
}

// thinkingTime keeps an instant reply from landing in the same frame as the
// player's own move, where it would be hard to follow.
const thinkingTime = 200 * time.Millisecond

// New returns a model ready for [tea.NewProgram]. It reads the settings and the
// progress with puzzles, which the first frame needs.
func New(config Config) *Model {
	runner := flow.NewRunner(context.Background(), config.Parts, thinkingTime)
	m := &Model{
		appState: appState{
			online:    config.Parts.Visitor != nil,
			hasLobby:  config.Parts.HasLobby(),
			canInvite: config.Parts.Inviter != nil,
			withholds: runner.Engines.Withholds,
			computer:  config.Parts.Opponent,
			now:       runner.Now(),
		},
		noColor: config.NoColor,
		runner:  runner,
		mouse:   tea.Mouse{X: -1}, // off the screen, until it is first seen
	}

	stored, problem := runner.Store.Settings()
	m.applySettings(stored, config)
	m.openFirstScreen(config)
	if problem != nil {
		m.notice = fileProblem(problem)
	}

	m.followInbox()
	m.initial = m.takeQueued()
	return m
}

// openFirstScreen shows what the configuration asks for. The size screen lies
// under it in any case.
func (m *Model) openFirstScreen(config Config) {
	setup := newSetupScreen(m.remembered, config)
	m.screens = []screen{setup}

	opening := config.Parts.Opening()
	switch {
	case opening != nil:
		m.step(opening)
	case config.Parts.Replay != nil:
		m.carryOut(reviewRecord(*config.Parts.Replay, phrase.FromFile))
	case config.Parts.Study != nil:
		m.carryOut(reply{open: reviewSaved(m.appState, *config.Parts.Study)})
	case config.Parts.Puzzles:
		course := config.Parts.Course
		course.Rules = setup.ruleSet()
		m.carryOut(openCourse(course))
	case config.Parts.Lobby:
		m.carryOut(reply{open: &lobbyScreen{choices: setup.draft.gameChoices}})
	case config.Variant != nil:
		m.carryOut(setup.startGame(m.appState))
	default:
		setup.learner, _ = m.runner.Store.Learner() // a problem is for the Learn screen to report
		m.showTop()
	}
}

// Close ends the model's background work. Call it once the program has returned.
func (m *Model) Close() { m.runner.Close() }

// Init asks for the terminal's background, without waiting for the answer.
func (m *Model) Init() tea.Cmd { return tea.Batch(tea.RequestBackgroundColor, m.initial) }

// Update handles one message and draws the next frame.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	m.now = m.runner.Now()
	m.onlyTimePassed = false

	switch msg := msg.(type) {
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg:
		m.takeInput(msg)
	case tea.MouseMotionMsg:
		onNewTarget := m.movePointer(msg.Mouse())
		if !onNewTarget {
			return m, nil
		}

	case answer:
		m.takeAnswer(msg)
	case watchInbox:
		m.startWatchingInbox()
		return m, m.takeQueued()
	case pasteAnswer:
		m.takePasteAnswer(msg)

	case tea.WindowSizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tea.ColorProfileMsg:
		m.look.Colors = msg.Profile
	case tea.BackgroundColorMsg:
		m.look.Light = !msg.IsDark()
	case terminal.HasPictures:
		m.look.Pictures = bool(msg)
		m.hasPictures = bool(msg)
	case terminal.HoldFrames:
		m.holdFrame = bool(msg)

	default:
		return m, nil
	}

	m.followInbox()
	m.draw()
	return m, m.takeQueued()
}
