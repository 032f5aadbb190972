package cli

import (
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/view"
)

// framesPerSecond is Bubble Tea's highest rate. It halves the wait for an echo,
// and costs nothing while the screen is still.
const framesPerSecond = 120

// lookFlags are the flags of every command that takes the whole screen.
type lookFlags struct {
	theme view.Theme
	ascii bool
}

func (f *lookFlags) register(cmd *cobra.Command) {
	choice(cmd, &f.theme, "theme", "colours", view.Themes())
	cmd.Flags().BoolVar(&f.ascii, "ascii", false, "draw in ASCII only")
}

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// canDraw reports whether the full screen can be used.
func canDraw() bool {
	return isTerminal(os.Stdin) && isTerminal(os.Stdout) && !terminal.Env(os.Environ()).Dumb()
}

// run takes the screen until the player leaves.
func (f *lookFlags) run(config model.Config) error {
	env := terminal.Env(os.Environ())
	config.Theme, config.ASCII = f.theme, f.ascii || env.ASCIIOnly()
	m := model.New(config)
	defer m.Close()
	return takeScreen(m, env)
}

// takeScreen runs a model, and restores the terminal however it ends.
func takeScreen(m tea.Model, env terminal.Env) error {
	program := tea.NewProgram(m, tea.WithColorProfile(env.Colors(colorprofile.Detect(os.Stdout, env))), tea.WithFPS(framesPerSecond))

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
