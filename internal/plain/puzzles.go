package plain

import (
	"cmp"
	"context"
	"fmt"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/terminal"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// practise passes an event to the puzzle, as step does to a game.
func (d *dialogue) practise(ctx context.Context, e work.Event) {
	before := *d.practice
	now, effects := before.Step(e)
	if e, ok := e.(practice.ProgressLoaded); ok {
		if e.Problem != nil && before.Puzzle.ID == "" {
			d.say(terminal.Printable(e.Problem.Error()))
		}
		d.say(fmt.Sprintf("\n%s: %s. %s. Type next to skip it, or hint, or quit.", phrase.Source(now.Puzzle), cmp.Or(now.Puzzle.Title, phrase.Aim(now.Puzzle)), phrase.Title(now.Game.Variant())))
	}
	// The questions, and the commands that only tell something, read the board from the game.
	*d.practice, d.game.State, d.game.Sides, d.announced = now, match.New(now.Position(), match.Host), match.Both, true
	if d.tellPractice(before); now.Phase == practice.Solved && before.Phase != practice.Solved {
		effects = append(effects, practice.LoadProgress{})
	}
	d.run(ctx, effects)
}

func (d *dialogue) tellPractice(before practice.Attempt) {
	now := *d.practice
	switch text := phrase.Practice(now, phrase.Numbered); {
	case now.Refusal != nil:
		d.say(phrase.Refusal(now.Refusal, phrase.Numbered))
	case now.Phase == practice.Checking, now.Phase == before.Phase && now.Game == before.Game && now.Hint == before.Hint:
	case now.Phase == practice.Refuted:
		d.say(text + " Try again.")
	case now.Phase == practice.Solved, now.Hint != rules.Square{}:
		d.say(text)
	case d.NoBoard:
		d.tellMarks()
		d.say(fmt.Sprintf("%s to move. %s", now.Game.Turn(), text))
	default:
		d.say(fmt.Sprintf("\n%s\n%s to move. %s", Grid(now.Game), now.Game.Turn(), text))
	}
}
