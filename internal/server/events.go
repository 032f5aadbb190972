package server

import (
	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

// sendInput parses input for the program. It reads the parser's events to the end,
// which Bubble Tea's own reader does not do after a quit, leaving the parser blocked.
func (s *session) sendInput(program *tea.Program) {
	// A program that has no input of its own sends no queries.
	program.Send(tea.RawMsg{Msg: ansi.RequestBackgroundColor})

	events := make(chan uv.Event)
	go s.parseInput(events)

	budget := rate.NewLimiter(inputEventsPerSecond, inputEventBurst)
	for event := range events {
		s.in.markParsed()
		if s.ctx.Err() == nil {
			s.sendEvent(program, event, budget)
		}
	}
	s.end(errHungUp)
}

// parseInput closes the channel when the input or the session ends.
func (s *session) parseInput(events chan<- uv.Event) {
	defer close(events)
	parser := uv.NewTerminalReader(&keyReportFilter{source: s.in}, s.pty.Term)
	_ = parser.StreamEvents(s.ctx, events)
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
}

// sendResizes tells the program of changes of size, until the session ends.
func (s *session) sendResizes(program *tea.Program) {
	limit := rate.NewLimiter(resizesPerSecond, 1)
	for limit.Wait(s.ctx) == nil {
		select {
		case <-s.ctx.Done():
			return
		case <-s.window.changed:
		}

		program.Send(s.size())
	}
}
