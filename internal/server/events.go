package server

import (
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

// sendInput parses input for the program, and ends the session when the input does.
func (s *session) sendInput(program *tea.Program) {
	// A program that has no input of its own sends no queries.
	program.Send(tea.RawMsg{Msg: ansi.RequestBackgroundColor})

	budget := rate.NewLimiter(inputEventsPerSecond, inputEventBurst)
	readEvents(s.ctx, s.in, func(event uv.Event) {
		s.in.markParsed()
		if s.ctx.Err() == nil {
			s.sendEvent(program, event, budget)
		}
	})
	s.end(errHungUp)
}

// sendEvent passes an event on, and ends a session that has sent too many.
func (s *session) sendEvent(program *tea.Program, event uv.Event, budget *rate.Limiter) {
	switch event.(type) {
	case uv.WindowSizeEvent:
		// Anybody can type a report of a size. The real one comes by a request.

	case uv.MouseMotionEvent:
		// A busy pointer loses some motion, and leaves half the budget to clicks and keys.
		if budget.Tokens() > inputEventBurst/2 && budget.Allow() {
			program.Send(event)
		}

	default:
		if !budget.Allow() {
			s.end(errFlood)
		}
		program.Send(event)
	}

	if _, ok := event.(uv.CursorPositionEvent); ok {
		select {
		case s.caughtUp <- struct{}{}:
		default: // a signal is waiting already
		}
	}
}

// awaitAnswers reads the terminal's answers to the questions so far, which would otherwise be typed
// into the visitor's shell. A terminal answers in order, so it asks one more, and waits briefly for that.
func (s *session) awaitAnswers() {
	const longestWait = 500 * time.Millisecond

	_, _ = io.WriteString(s.out, ansi.RequestCursorPositionReport) // a broken connection ends the session by its input
	select {
	case <-s.caughtUp:
	case <-s.ctx.Done():
	case <-time.After(longestWait):
	}
}

// sendResizes has the program told of changes of size, until the session ends. It returns at once.
func (s *session) sendResizes(program *tea.Program) {
	limit := rate.NewLimiter(resizesPerSecond, 1)
	s.window.follow(func() {
		if s.ctx.Err() != nil {
			return
		}

		program.Send(s.size())

		// The changes that come during this wait make one.
		_ = limit.Wait(s.ctx)
	})
}
