package cli

import (
	"fmt"
	"os"
	"time"

	"charm.land/bubbles/v2/progress"
	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/phrase"
	"tictactoe/internal/terminal"
)

// redrawInterval is also how long work may take before it has a bar at all.
const redrawInterval = 100 * time.Millisecond

// progressBar keeps one line of a terminal up to date. Anywhere else it writes nothing.
type progressBar struct {
	// out is nil if it is no terminal.
	out   *os.File
	bar   progress.Model
	last  time.Time
	drawn bool
}

func newProgressBar(out *os.File) *progressBar {
	const width = 28 // with the count, it fits a window of 50 columns
	if !isTerminal(out) || terminal.Env(os.Environ()).Dumb() {
		return &progressBar{}
	}

	bar := progress.New(progress.WithWidth(width), progress.WithFillCharacters('#', '.'))
	return &progressBar{out: out, bar: bar, last: time.Now()}
}

// show takes the part of the work that is done, and the games that have been added.
func (p *progressBar) show(done float64, games int) {
	if p.out == nil || time.Since(p.last) < redrawInterval {
		return
	}
	p.last = time.Now()
	p.drawn = true

	line := ansi.Strip(p.bar.ViewAs(done)) + "  " + phrase.Count(games, "game")
	_, _ = fmt.Fprint(p.out, "\r"+line) // a bar that cannot be shown is no loss
}

func (p *progressBar) clear() {
	if p.drawn {
		_, _ = fmt.Fprint(p.out, "\r"+ansi.EraseEntireLine)
	}
}
