package practice

import (
	"context"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// judge has the engine rule on the latest move of an attempt.
type judge struct {
	puzzle coach.Puzzle
	game   rules.Game
}

type judged struct {
	work.IsEvent
	game   rules.Game
	ruling coach.Ruling
}

func (e judge) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		paused := time.After(r.ThinkingTime())
		ruling := r.Engines.Judge(ctx, e.puzzle, e.game)
		work.WaitFor(ctx, paused)
		return judged{game: e.game, ruling: ruling}
	})
}
