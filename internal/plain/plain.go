// Package plain plays a game as a dialogue of lines, for scripts, screen
// readers and terminals that cannot draw.
package plain

import (
	"context"
	"errors"
	"io"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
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
	// NoBoard prints the grid only when it is asked for.
	NoBoard bool
}

type dialogue struct {
	Console
	input  *input
	runner *work.Runner
	game   flow.State
	// practice is the puzzle, if puzzles are played in place of a game.
	practice *practice.Attempt
	// news brings the room's changes and the end of a clock. A watch that was cancelled sends nil.
	news chan work.Event
	// row is the answer to "Row:", while the column is asked for.
	row int
	// open is the question that stands at the end of the output, if one does.
	open string
	// announced is set once whose turn it is has been said, and quit once the player has gone.
	announced, quit bool
	// err is the first failure, after which play stops.
	err error
}

// Play holds the dialogue, from the event that opens a game until that is over.
// Puzzles go on until the player or the input ends.
func Play(ctx context.Context, console Console, parts flow.Parts, opening work.Event) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d := &dialogue{Console: console, input: newInput(console.In), runner: flow.NewRunner(ctx, parts, 0), news: make(chan work.Event)}
	defer d.runner.Close()
	if parts.Puzzles {
		d.practice = new(practice.Attempt)
		d.run(ctx, []work.Effect{practice.LoadProgress{}})
	} else {
		d.step(ctx, opening)
	}
	for (!d.game.Over() || d.practice != nil) && !d.quit && d.err == nil {
		if d.game.Room.Closed || d.game.Room.Replaced {
			return errors.New("this connection has no more part in the game")
		}
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		d.ask()
		if next, ok := d.input.take(d.wants); ok {
			d.obey(ctx, next)
			continue
		}
		select {
		case next := <-d.input.arrival():
			d.input.keep(next)
			d.arrived(next)
		case e := <-d.news:
			d.step(ctx, e)
		case <-ctx.Done():
		}
	}
	return d.err
}

// step passes an event to the game, tells what came of it, and does its effects.
func (d *dialogue) step(ctx context.Context, e work.Event) {
	before := d.game
	game, effects := before.Step(e, d.runner.Now())
	if game.Unsaved != nil && before.Unsaved == nil {
		d.say(phrase.NotSaved(game.Unsaved))
	}
	if d.practice != nil {
		d.game.Unsaved = game.Unsaved
		d.practise(ctx, e)
		return
	}
	d.game = game
	d.tell(before)
	d.run(ctx, effects)
}

// run leaves only a room and a clock to the background, so a script's output never varies.
func (d *dialogue) run(ctx context.Context, effects []work.Effect) {
	for _, effect := range effects {
		task := d.runner.Start(effect)
		if work.WaitsForOthers(effect) {
			go func() {
				select {
				case d.news <- task():
				case <-ctx.Done():
				}
			}()
		} else if answer := task(); answer != nil {
			d.step(ctx, answer)
		}
	}
}

// say writes a line, below any question that is open.
func (d *dialogue) say(line string) {
	if d.open != "" {
		line, d.open = "\n"+line, ""
	}
	d.write(line + "\n")
}

func (d *dialogue) write(text string) {
	if d.err == nil {
		_, d.err = io.WriteString(d.Out, text)
	}
}
