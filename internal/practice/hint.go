package practice

import (
	"context"

	"tictactoe/internal/coach"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// HintStep is how much a hint tells. Each asking tells one step more.
type HintStep uint8

// The steps.
const (
	NoHint HintStep = iota
	TheIdea
	TheArea
	TheMove
)

// hint tells one step more, as soon as there is a clue.
func (a Attempt) hint() (Attempt, []work.Effect) {
	a.wanted = min(a.wanted+1, TheMove)
	if a.Told == NoHint {
		return a, []work.Effect{findClue{puzzle: a.Puzzle, game: a.Game}}
	}
	return a.tell()
}

// takeClue tells what has been asked for. A hint that is withheld does not count against the player.
func (a Attempt) takeClue(clue coach.Clue) (Attempt, []work.Effect) {
	if clue.Square == (rules.Square{}) {
		a.wanted = NoHint
		a.Refusal = coach.ErrWithheld
		return a, nil
	}

	a.Clue = clue
	return a.tell()
}

func (a Attempt) tell() (Attempt, []work.Effect) {
	a.Told = a.wanted
	firstHint := !a.nudged
	a.nudged = true

	switch {
	case a.Told == TheMove:
		return a.miss()
	case firstHint && a.Listed() && a.Outcome == "":
		return a, []work.Effect{recordHint{id: a.Puzzle.ID}}
	}
	return a, nil
}

// recordHint stores that a puzzle has had a hint.
type recordHint struct{ id string }

func (e recordHint) Begin(r *work.Runner) work.Task {
	r.Store.NoteHint(e.id)
	return nil
}

// findClue has the engine find the move to play next in an attempt.
type findClue struct {
	puzzle coach.Puzzle
	game   rules.Game
}

type clueFound struct {
	work.IsEvent
	game rules.Game
	clue coach.Clue
}

func (e findClue) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		return clueFound{game: e.game, clue: r.Engines.Clue(ctx, e.puzzle, e.game)}
	})
}
