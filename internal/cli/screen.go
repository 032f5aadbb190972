package cli

import (
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"tictactoe/internal/options"
	"tictactoe/internal/terminal"
	"tictactoe/model"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// canDraw reports whether output goes to a terminal that can move its cursor.
func canDraw() bool {
	return isTerminal(os.Stdout) && !terminal.Env(os.Environ()).Dumb()
}

// playScreen takes the screen until the player leaves.
func playScreen(look options.Look, config model.Config) error {
	env := terminal.Env(os.Environ())
	config.Theme, config.ASCII, config.NoSweep = look.Theme, look.ASCII || env.ASCIIOnly(), look.NoSweep
	m := model.New(config)
	defer m.Close()
	return takeScreen(m, env)
}

// takeScreen runs a model, and restores the terminal however it ends.
func takeScreen(m tea.Model, env terminal.Env) error {
	program := tea.NewProgram(m, tea.WithColorProfile(env.Colors(colorprofile.Detect(os.Stdout, env))), tea.WithFPS(terminal.FramesPerSecond))

	// Bubble Tea restores the terminal for SIGINT and SIGTERM, but not for these.
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGHUP, syscall.SIGQUIT)
	defer signal.Stop(signals)
	go func() {
		<-signals
		program.Send(tea.Quit())
	}()

	if _, err := program.Run(); !errors.Is(err, tea.ErrInterrupted) {
		return err
	}
	return nil
}
