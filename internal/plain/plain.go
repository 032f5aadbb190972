// Package plain plays a game as a dialogue of lines, for scripts, screen
// readers and terminals that cannot draw.
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/charmbracelet/x/ansi"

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

const banner = `*******************
*   Tic-Tac-Toe   *
*******************
`

type dialogue struct {
	Console
	table Table
	input *input
	// now is what the player has been shown.
	now situation
	// awaited is the number of the move that the player was last told to wait for.
	awaited int
	// err is the first failure to write, after which play stops.
	err error
}

// Play holds the dialogue until the game is over.
func Play(ctx context.Context, console Console, table Table) error {
	d := &dialogue{Console: console, table: table, input: newInput(console.In)}
	d.now = table.look()
	d.draw(max(d.now.state.Game.Len()-1, 0), true)
	d.tell(situation{})
	for !d.now.state.Over() && d.err == nil {
		var err error
		switch {
		case d.now.ended:
			return errors.New("this connection has no more part in the game")
		case d.now.toMove():
			err = d.takeTurn(ctx)
		case d.now.claimable:
			err = d.offerClaim(ctx)
		default:
			d.tellWhoseTurn()
			err = table.wait(ctx, d.now)
		}
		if err != nil && !errors.Is(err, errOvertaken) {
			return err
		}
		d.refresh()
	}
	if ending := phrase.Ending(d.now.state.Round, d.now.names); ending != "" {
		d.say(ending)
	}
	if winner := d.now.state.Winner(); winner != rules.None && d.now.sides != match.Both {
		d.say(fmt.Sprintf("%s wins: %s.", winner, d.now.names[d.now.state.Seat(winner)]))
	}
	d.say(phrase.Verdict(d.now.state.Round))
	return d.err
}

// refresh shows what has changed at the table.
func (d *dialogue) refresh() {
	before := d.now
	d.now = d.table.look()
	if game, old := d.now.state.Game, before.state.Game; game != old {
		if game.Rewind(old.Len()) != old {
			d.say("The players have taken moves back.")
		}
		d.draw(min(old.Len(), game.Len()), d.Clear)
	}
	d.tell(before)
}

// draw shows the board, and announces its moves from the given one on.
func (d *dialogue) draw(announced int, withBanner bool) {
	game := d.now.state.Game
	if d.Clear {
		d.write(ansi.CursorHomePosition + ansi.EraseEntireScreen)
		announced = max(min(announced, game.Len()-2), 0) // a quick reply must not wipe the move before it
	}
	if withBanner {
		d.write(banner)
	}
	d.say("\n" + Grid(game))
	for n := announced + 1; n <= game.Len(); n++ {
		d.say(phrase.Played(game.Rewind(n)))
	}
	if !game.Over() && !game.Winnable() {
		d.say(phrase.Unwinnable)
	}
}

// tell passes on what is new about the people at the table.
func (d *dialogue) tell(before situation) {
	now := d.now
	if now.welcome != before.welcome {
		d.say(now.welcome)
	}
	if now.names != before.names && now.names[match.Guest] != "" {
		for _, seat := range match.Seats {
			you := ""
			if now.sides.Has(seat) {
				you = " (you)"
			}
			d.say(fmt.Sprintf("%s is %s%s.", now.state.Mark(seat), now.names[seat], you))
		}
	}
	switch {
	case now.news == before.news, now.state.Over():
	case now.news != "":
		d.say(now.news)
	case now.names == before.names:
		d.say("Both players are here.")
	}
}

// tellWhoseTurn says once a move whom the dialogue waits for.
func (d *dialogue) tellWhoseTurn() {
	if state := d.now.state; !d.now.waiting && d.awaited != state.Game.Len()+1 {
		d.awaited = state.Game.Len() + 1
		d.say("Waiting for " + d.now.names[state.Seat(state.Game.Turn())] + " to move.")
	}
}

func (d *dialogue) say(line string) { d.write(line + "\n") }

func (d *dialogue) write(text string) {
	if d.err == nil {
		_, d.err = io.WriteString(d.Out, text)
	}
}
