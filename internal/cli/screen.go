package cli

import (
	"os"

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
