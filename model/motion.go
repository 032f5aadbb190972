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
	landing int
	// struck counts the squares that the stroke has reached, from 1; it is 0 at rest.
	struck  int
	spinner spinner.Model
	// frame tells the latest wake from those before.
	frame int
}

const (
	landingFrame = 45 * time.Millisecond
	// A busy server has many spinners, just when it can least afford their frames.
	serverSpinnerFrame = time.Second
	strokeTime         = 350 * time.Millisecond
)

// begin follows a change on the board.
func (m *motion) begin(s shared, moved bool) reply {
	*m = motion{frame: m.frame, spinner: spinner.New(spinner.WithSpinner(spinner.MiniDot))}
	if s.settings.ASCII {
		m.spinner.Spinner = spinner.Line
	}
	if moved && !s.settings.NoSweep {
		m.landing, m.struck = view.LandingFrames, min(len(s.game.Game.Outcome().Squares()), 1)
	}
	if s.game.InRoom() && s.game.Running() {
		m.landing = 0 // the clocks already cost the server a frame a second
	}
	return m.wake(s)
}

func (m *motion) advance(s shared, woke screenio.Woke) reply {
	switch {
	case woke.ID != m.frame:
		return reply{}
	case m.landing > 0:
		m.landing--
	case m.struck > 0:
		m.struck = (m.struck + 1) % len(s.game.Game.Outcome().Squares())
	default:
		m.spinner, _ = m.spinner.Update(m.spinner.Tick()) // its own timer could not be cancelled
	}
	return m.wake(s)
}

func (m *motion) wake(s shared) reply {
	m.frame++
	switch {
	case m.landing > 0:
		return do(screenio.Wake{After: landingFrame, ID: m.frame})
	case m.struck > 0:
		return do(screenio.Wake{After: strokeTime / time.Duration(len(s.game.Game.Outcome().Squares())), ID: m.frame})
	case s.game.Thinking() && !s.settings.NoSweep:
		if s.online {
			return do(screenio.Wake{After: serverSpinnerFrame, ID: m.frame})
		}
		return do(screenio.Wake{After: spinner.Line.FPS, ID: m.frame})
	case s.game.Running():
		left := s.game.Deadline().Sub(s.now)
		unit := phrase.TimeUnit(left)
		return do(screenio.Wake{After: (max(left, 0)+unit-1)%unit + time.Millisecond, ID: m.frame}) // when the figure changes
	}
	return reply{}
}

func (m *motion) describe(board *view.Board) {
	if board.Landing = m.landing; m.struck > 0 {
		board.Gleam = board.Game.Outcome().Squares()[m.struck-1]
	}
}
