package cli

import (
	"io"
	"os"

	"github.com/charmbracelet/x/term"

	"tictactoe/internal/player"
	"tictactoe/internal/terminal"
)

func isTerminal(f *os.File) bool { return term.IsTerminal(f.Fd()) }

// canDraw reports whether output goes to a terminal that can move its cursor.
func canDraw() bool {
	return isTerminal(os.Stdout) && !terminal.Env(os.Environ()).Dumb()
}

// playScreen takes the screen until the player leaves.
func playScreen(p *player.Player) error {
	m := p.Model()
	defer m.Close()
	return takeScreen(m, p)
}

// filteredFile is still a terminal to Bubble Tea, but its output goes through a filter.
type filteredFile struct {
	term.File
	filter io.Writer
}

func (f filteredFile) Write(p []byte) (int, error) { return f.filter.Write(p) }
