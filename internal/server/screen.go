package server

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/display"
	"tictactoe/internal/picture"
	"tictactoe/internal/player"
	"tictactoe/model"
)

// playScreen runs the full-screen game until the player leaves or the session ends.
func (s *session) playScreen(p *player.Player) error {
	s.hadFullScreen = true

	var m *model.Model
	s.payFor(func() { m = p.Model() })
	defer m.Close()

	var source picture.Source = m
	if wrap := s.server.config.wrap; wrap != nil {
		source = wrap(m)
	}

	colors := p.Colors(colorprofile.Env)
	pictures := picture.New(s.ctx, source, s.out, p.Env, s.conn.share)
	pictures.MeasureWindowBy(func() (int, int) { return s.window.pixels(s.pty.Window) })
	out := &outbox{sink: pictures}
	screen := display.New(pictures, out, colors)
	defer out.send()
	defer screen.Close()

	program := s.newProgram(&pacedModel{model: screen, out: out, channel: s.channel}, colors)

	// The quit is sent as a message, since program.Quit does nothing before the program has started.
	stopWatching := context.AfterFunc(s.ctx, func() { program.Send(tea.Quit()) })
	defer stopWatching()

	s.caughtUp = make(chan struct{}, 1)
	go s.sendInput(program)
	s.sendResizes(program)

	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return errCrashed
	}

	cause := context.Cause(s.ctx) // a client that hangs up from here on has still left of its own will
	if cause == nil && pictures.ExpectsAnswers() {
		s.awaitAnswers()
	}
	return cause
}

func (s *session) newProgram(m tea.Model, colors colorprofile.Profile) *tea.Program {
	size := s.size()

	options := append(display.Options(),
		tea.WithInput(nil), // sendInput reads it
		tea.WithEnvironment([]string{"TERM=" + s.pty.Term}),
		tea.WithColorProfile(colors),
		tea.WithWindowSize(size.Width, size.Height),
		tea.WithoutSignalHandler(), // a signal is for the whole server
		tea.WithFilter(s.filterMessage),
	)
	return tea.NewProgram(m, options...)
}

// size returns the latest size of the client's window.
func (s *session) size() tea.WindowSizeMsg { return s.window.size(s.pty.Window) }

// filterMessage replaces any size with the window's latest, so that one that was
// overtaken does no harm. It drops a suspend, which would stop the whole server.
func (s *session) filterMessage(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.WindowSizeMsg:
		return s.size()
	case tea.SuspendMsg:
		return nil
	}
	return msg
}
