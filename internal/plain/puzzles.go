package plain

import (
	"cmp"
	"context"
	"fmt"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// practise passes an event to the puzzle, as step does to a game.
func (d *dialogue) practise(ctx context.Context, e flow.Event) {
	before := *d.practice
	now, effects := before.Step(e)
	switch e := e.(type) {
	case flow.PuzzlesLoaded:
		if e.Problem != nil && before.Puzzle.ID == "" {
			d.say(terminal.Printable(e.Problem.Error()))
		}
		now = flow.NewPractice(e.Progress.All()[e.Progress.Next(before.Puzzle.ID)])
		d.say(fmt.Sprintf("\n%s: %s. %s. Type next to skip it, or hint, or quit.", phrase.Source(now.Puzzle), cmp.Or(now.Puzzle.Title, phrase.Aim(now.Puzzle)), phrase.Title(now.Game.Variant())))
	case flow.Asked:
		if e.Command == command.Skip {
			effects = []flow.Effect{flow.LoadPuzzles{}}
		}
	}
	// The questions, and the commands that only tell something, read the board from the game.
	*d.practice, d.game.State, d.game.Sides, d.announced = now, match.New(now.Position(), match.Host), match.Both, true
	if d.tellPractice(before); now.Phase == flow.Solved && before.Phase != flow.Solved {
		effects = append(effects, flow.LoadPuzzles{})
	}
	d.run(ctx, effects)
}

func (d *dialogue) tellPractice(before flow.Practice) {
	now := *d.practice
	switch text := phrase.Practice(now, phrase.Numbered); {
	case now.Refusal != nil:
		d.say(phrase.Refusal(now.Refusal, phrase.Numbered))
	case now.Phase == flow.Checking, now.Phase == before.Phase && now.Game == before.Game && now.Hint == before.Hint:
	case now.Phase == flow.Refuted:
		d.say(text + " Try again.")
	case now.Phase == flow.Solved, now.Hint != rules.Square{}:
		d.say(text)
	case d.NoBoard:
		d.tellMarks()
		d.say(fmt.Sprintf("%s to move. %s", now.Game.Turn(), text))
	default:
		d.say(fmt.Sprintf("\n%s\n%s to move. %s", Grid(now.Game), now.Game.Turn(), text))
	}
}
