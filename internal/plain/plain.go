// Package plain plays a game as a dialogue of lines, for scripts, screen
// readers and terminals that cannot draw.
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/lines"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// ErrInputEnded reports input that ran out in the middle of a game.
var ErrInputEnded = errors.New("the input ended before the game did")

// Console is where a dialogue takes place.
type Console struct {
	In  io.Reader
	Out io.Writer
	// Clear wipes the screen before each round.
	Clear bool
	// Echo writes each answer after its question, for input that no terminal echoes.
	Echo bool
}

// Table is a match as one keyboard sees it. The dialogue is the same whoever
// sits opposite.
type Table interface {
	// Sides returns whom this keyboard plays for.
	Sides() match.Sides
	// Next returns the state after the next move. While the sides are to move it
	// returns at once. It may tell news while it waits.
	Next(ctx context.Context, tell func(news string)) (match.State, error)
	// Move plays a square for the sides.
	Move(square rules.Square) error
}

const banner = `*******************
*   Tic-Tac-Toe   *
*******************
`

type dialogue struct {
	Console
	answers *lines.Reader
	// err is the first failure to write, after which play stops.
	err error
}

// Play holds the dialogue until the game is over.
func Play(ctx context.Context, console Console, table Table) error {
	d := &dialogue{Console: console, answers: lines.NewReader(console.In)}
	var shown *match.State
	for d.err == nil {
		state, err := table.Next(ctx, func(news string) { d.printf("%s\n", news) })
		if err != nil {
			return err
		}
		d.show(shown, state)
		shown = &state
		if state.Over() {
			d.printf("%s\n", phrase.Verdict(state.Round))
			break
		}
		if state.ToMove(table.Sides()) {
			if err := d.takeTurn(table, state.Game); err != nil {
				return err
			}
		}
	}
	return d.err
}

// show draws the board, and announces the move that changed it.
func (d *dialogue) show(before *match.State, now match.State) {
	if d.Clear {
		d.printf("%s", ansi.CursorHomePosition+ansi.EraseEntireScreen)
	}
	if d.Clear || before == nil {
		d.printf("%s", banner)
	}
	d.printf("\n%s\n", Grid(now.Game))
	if now.Game.Len() > 0 && (before == nil || before.Game != now.Game) {
		d.printf("%s\n", phrase.Played(now.Game))
	}
	if !now.Over() && !now.Game.Winnable() {
		d.printf("%s\n", phrase.Unwinnable)
	}
}

func (d *dialogue) printf(format string, values ...any) {
	if d.err == nil {
		_, d.err = fmt.Fprintf(d.Out, format, values...)
	}
}
