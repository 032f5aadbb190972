package server

import (
	"context"
	"errors"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"

	"tictactoe/internal/picture"
	"tictactoe/internal/terminal"
)

var errCrashed = errors.New("the game failed, which is a fault of the server")

// playScreen runs the full-screen game until the player leaves or the session ends.
func (s *Server) playScreen(v *visit) error {
	m := v.player.Model()
	defer m.Close()
	size := v.size(v.pty.Window)
	var shown picture.Source = m
	if s.config.wrap != nil {
		shown = s.config.wrap(m)
	}
	screen := picture.New(v.life, shown, v.out, v.player.Env, v.conn.share)
	program := tea.NewProgram(&paced{Model: screen, share: v.conn.share},
		tea.WithInput(nil), // feed reads it
		tea.WithOutput(screen),
		tea.WithEnvironment([]string{"TERM=" + v.pty.Term}),
		tea.WithColorProfile(v.player.Colors(colorprofile.Env)),
		tea.WithWindowSize(size.Width, size.Height),
		tea.WithFPS(terminal.FramesPerSecond),
		tea.WithoutSignalHandler(), // the server's signals are the server's
		tea.WithFilter(v.filter),
	)
	// Quitting, unlike cancelling, lets the program restore the terminal in order.
	defer context.AfterFunc(v.life, func() { program.Send(tea.Quit()) })()
	go v.feed(program)
	go v.followWindow(program)

	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return errCrashed
	}
	return context.Cause(v.life)
}

// filter keeps the size to the latest that the client sent in good order, and
// drops a suspend, which would stop the whole server.
func (v *visit) filter(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.WindowSizeMsg:
		return v.size(v.pty.Window)
	case tea.SuspendMsg:
		return nil
	}
	return msg
}

// feed parses input for the program. It reads the parser's events to the end,
// which Bubble Tea's own reader does not do after a quit, leaving it blocked.
func (v *visit) feed(program *tea.Program) {
	// A program that has no input of its own sends no queries.
	program.Send(tea.RawMsg{Msg: ansi.RequestBackgroundColor})
	events := make(chan uv.Event)
	go func() {
		defer close(events)
		_ = uv.NewTerminalReader(&defusedInput{source: v.in}, v.pty.Term).StreamEvents(v.life, events)
	}()
	budget := rate.NewLimiter(inputEventsPerSecond, inputEventBurst)
	for event := range events {
		if v.in.unparsed.Store(0); v.life.Err() != nil {
			continue
		}
		switch event.(type) {
		case uv.WindowSizeEvent: // typed, so not to be trusted
		case uv.MouseMotionEvent:
			// A busy pointer loses some motion, and leaves the budget to clicks and keys.
			if budget.Tokens() > inputEventBurst/2 && budget.Allow() {
				program.Send(event)
			}
		default:
			if !budget.Allow() {
				v.end(errFlood)
			}
			program.Send(event)
		}
	}
	v.end(errHungUp)
}

func (v *visit) followWindow(program *tea.Program) {
	limit := rate.NewLimiter(resizesPerSecond, 1)
	for limit.Wait(v.life) == nil {
		select {
		case <-v.resized:
			size := v.size(v.pty.Window)
			v.conn.share.Pay(v.life, resizedCellCost*time.Duration(size.Width*size.Height))
			program.Send(size) // the filter puts in the latest
		case <-v.life.Done():
		}
	}
}
