package screenio

import (
	"context"

	"tictactoe/internal/coach"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// AdvanceReview assesses the next position of a review that is not done.
type AdvanceReview struct{ Review coach.Review }

// ReviewAdvanced answers AdvanceReview.
type ReviewAdvanced struct {
	work.IsEvent
	Review coach.Review
}

// Begin implements [work.Effect].
func (e AdvanceReview) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		return ReviewAdvanced{Review: r.Engines.Advance(ctx, e.Review)}
	})
}

// FindOptions looks for the best moves of a game that is not over.
type FindOptions struct{ Game rules.Game }

// OptionsFound answers FindOptions. It has none if the game is withheld.
type OptionsFound struct {
	work.IsEvent
	Game    rules.Game
	Options []coach.Assessment
}

// Begin implements [work.Effect].
func (e FindOptions) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		return OptionsFound{Game: e.Game, Options: r.Engines.Options(ctx, e.Game)}
	})
}

// AwaitAdvice waits until a game is no longer withheld.
type AwaitAdvice struct {
	work.Background
	Game rules.Game
}

// AdviceAllowed answers AwaitAdvice.
type AdviceAllowed struct{ work.IsEvent }

// Begin implements [work.Effect].
func (e AwaitAdvice) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		r.Engines.AwaitAdvice(ctx, e.Game)
		return AdviceAllowed{}
	})
}
