package model

import (
	"time"

	"charm.land/bubbles/v2/spinner"

	"tictactoe/internal/phrase"
	"tictactoe/internal/screenio"
	"tictactoe/view"
)

// motion is what moves by itself on a board: a mark lands, and then the winning line
// is struck through or the computer's spinner turns, or a clock counts down. Input never waits for it.
type motion struct {
	// landing counts the frames until the last mark is at rest.
	landing int
	// struck counts the squares that the stroke has reached, from 1; it is 0 at rest.
	struck  int
	spinner spinner.Model
	// wakeID tells the latest wake from those before.
	wakeID int
}

const (
	landingFrameTime = 45 * time.Millisecond
	// strokeTime is for the whole winning line.
	strokeTime       = 350 * time.Millisecond
	spinnerFrameTime = 100 * time.Millisecond
	// A busy server has many spinners, just when it can least afford their frames.
	serverSpinnerFrameTime = time.Second
)

// restart follows a change on the board that placed no mark.
func (m *motion) restart(app appState) reply {
	m.reset(app)
	return m.scheduleFrame(app)
}

// showMove follows a mark that has just been placed.
func (m *motion) showMove(app appState) reply {
	m.reset(app)

	// A room's running clocks already cost the server a frame a second.
	serverIsTicking := app.game.InRoom() && app.game.Running()
	if app.preferences.motion && !serverIsTicking {
		m.landing = view.LandingFrames
	}
	if app.preferences.motion && winningLength(app) > 0 {
		m.struck = 1
	}
	return m.scheduleFrame(app)
}

func (m *motion) reset(app appState) {
	m.landing = 0
	m.struck = 0

	frames := spinner.MiniDot
	if app.preferences.ascii {
		frames = spinner.Line
	}
	m.spinner = spinner.New(spinner.WithSpinner(frames))
}

// advance goes on by one frame.
func (m *motion) advance(app appState, woke screenio.Woke) reply {
	if woke.ID != m.wakeID {
		return reply{}
	}

	still := false
	switch {
	case m.landing > 0:
		m.landing--
	case m.struck > 0:
		m.struck = (m.struck + 1) % winningLength(app) // the last square brings it to rest
	case app.game.Thinking():
		m.spinner, _ = m.spinner.Update(m.spinner.Tick()) // its own timer could not be cancelled
	default:
		still = true
	}

	r := m.scheduleFrame(app)
	r.onlyTimePassed = still
	return r
}

// scheduleFrame asks to be woken for the next frame, if anything still moves.
func (m *motion) scheduleFrame(app appState) reply {
	m.wakeID++

	wait, moving := m.untilNextFrame(app)
	if !moving {
		return reply{}
	}
	return startEffect(screenio.Wake{After: wait, ID: m.wakeID})
}

func (m *motion) untilNextFrame(app appState) (wait time.Duration, moving bool) {
	spinning := app.game.Thinking() && app.preferences.motion

	switch {
	case m.landing > 0:
		return landingFrameTime, true
	case m.struck > 0:
		return strokeTime / time.Duration(winningLength(app)), true
	case spinning && app.online:
		return serverSpinnerFrameTime, true
	case spinning:
		return spinnerFrameTime, true
	case app.game.Running():
		return untilClockChanges(app.game.Deadline().Sub(app.now)), true
	}
	return 0, false
}

// untilClockChanges returns how long a clock with so much left goes on showing
// the same figure. That is rounded up, so a whole unit has just begun to show.
func untilClockChanges(left time.Duration) time.Duration {
	unit := phrase.TimeUnit(left)
	rest := max(left, 0) % unit
	if rest == 0 {
		rest = unit
	}
	return rest + time.Millisecond // so as to wake just after the change
}

// winningLength counts the squares of the winning line, if there is one.
func winningLength(app appState) int { return len(app.game.Game.Outcome().Squares()) }

// apply puts the present frame on a board.
func (m *motion) apply(board *view.Board) {
	board.Landing = m.landing
	if m.struck > 0 {
		board.Gleam = board.Game.Outcome().Squares()[m.struck-1]
	}
}
