package server

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"tictactoe/internal/picture"
	"tictactoe/internal/player"
	"tictactoe/internal/terminal"
	"tictactoe/model"
)

// playScreen runs the full-screen game until the player leaves or the session ends.
func (s *session) playScreen(p *player.Player) error {
	var m *model.Model
	s.payFor(func() { m = p.Model() })
	defer m.Close()

	var source picture.Source = m
	if wrap := s.server.config.wrap; wrap != nil {
		source = wrap(m)
	}
	program := s.newProgram(source, p)

	// Quitting, unlike cancelling, lets the program restore the terminal in order. It is
	// sent as a message, since program.Quit does nothing before the program has started.
	stopWatching := context.AfterFunc(s.ctx, func() { program.Send(tea.Quit()) })
	defer stopWatching()

	go s.sendInput(program)
	go s.sendResizes(program)

	_, err := program.Run()
	if errors.Is(err, tea.ErrProgramPanic) {
		return errCrashed
	}
	return context.Cause(s.ctx)
}

func (s *session) newProgram(source picture.Source, p *player.Player) *tea.Program {
	pictures := picture.New(s.ctx, source, s.out, p.Env, s.conn.share)
	size := s.size()

	return tea.NewProgram(&pacedModel{model: pictures, channel: s.channel},
		tea.WithInput(nil), // sendInput reads it
		tea.WithOutput(pictures),
		tea.WithEnvironment([]string{"TERM=" + s.pty.Term}),
		tea.WithColorProfile(p.Colors(colorprofile.Env)),
		tea.WithWindowSize(size.Width, size.Height),
		tea.WithFPS(terminal.FramesPerSecond),
		tea.WithoutSignalHandler(), // a signal is for the whole server
		tea.WithFilter(s.filterMessage),
	)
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
