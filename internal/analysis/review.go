package analysis

import (
	"context"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// StartReview has the game's moves judged, unless they have been.
func (b *Board) StartReview() []work.Effect {
	b.reviewing = !b.Game.Analysis
	if !b.loaded {
		return nil
	}
	return b.advanceReview()
}

// IsReviewing reports whether the review is under way.
func (b *Board) IsReviewing() bool { return b.reviewing && !b.Review.Done() && !b.Review.Withheld() }

func (b *Board) advanceReview() []work.Effect {
	if !b.reviewing || b.Review.Done() {
		return nil
	}
	return []work.Effect{advanceReview{review: b.Review}}
}

// takeReview takes a review that has judged one more move, going from the end.
func (b *Board) takeReview(review coach.Review) []work.Effect {
	b.setReview(review)

	switch {
	case review.Withheld():
		return append(b.lookAtPosition(), awaitAdvice{game: b.Game.Game, slot: work.ScreenSlot})
	case review.Done():
		return append(b.lookAtPosition(), keepReview{id: b.Game.ID, review: review})
	}
	return b.advanceReview()
}

func (b *Board) setReview(review coach.Review) {
	b.Review = review
	b.Summary = coach.Summary{}
	if review.Done() {
		b.Summary = review.Summary(b.Game.Result().Winner())
	}
}

// Mistake explains the move that led to the position, if that is the game's own and has a verdict.
func (b *Board) Mistake() (coach.Fault, bool) {
	if b.Position.Len() == 0 || !b.InGame() {
		return coach.Fault{}, false
	}
	return b.Review.Fault(b.Position.Len() - 1)
}

// Win is a forced win: a position, and the moves that lead from it to the five.
type Win struct {
	From  rules.Game
	Moves []rules.Square
}

// NamedWin returns the forced win that there is most to say of: one that
// the last move has missed, or else one that lies ahead for either side.
func (b *Board) NamedWin() (Win, bool) {
	if missed, ok := b.Mistake(); ok && missed.Verdict == coach.MissedWin {
		return Win{From: missed.Position, Moves: missed.Line}, len(missed.Line) > 0
	}

	ahead := b.Ahead()
	proved := ahead.WinIn > 0 || ahead.LossIn > 0
	return Win{From: b.Position, Moves: ahead.Line}, proved && len(ahead.Line) > 0
}

// Ahead returns how the position stands: by a proof of the review's, else by the engine, else by the review.
func (b *Board) Ahead() coach.Assessment {
	var reviewed coach.Assessment
	if b.InGame() {
		reviewed = b.Review.At(b.Position.Len())
	}

	proved := reviewed.WinIn > 0 || reviewed.LossIn > 0
	if lines := b.Engine.Lines; len(lines) > 0 && !proved {
		return lines[0]
	}
	return reviewed
}

// ShowWin adds the named win as a variation, and goes to its first move.
func (b *Board) ShowWin() ([]work.Effect, error) {
	win, known := b.NamedWin()
	if !known {
		return nil, ErrNoWin
	}
	return b.Follow(win.From, win.Moves)
}

// advanceReview assesses the next position of a review that is not done.
type advanceReview struct{ review coach.Review }

type reviewAdvanced struct {
	work.IsEvent
	review coach.Review
}

func (e advanceReview) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		return reviewAdvanced{review: r.Engines.Advance(ctx, e.review)}
	})
}

// keepReview saves a finished review, and the player's mistakes in it as puzzles.
type keepReview struct {
	id     store.ID
	review coach.Review
}

func (e keepReview) Begin(r *work.Runner) work.Task {
	r.Store.SaveReview(e.id, e.review)
	r.Store.CollectPuzzles(e.review)
	return flow.CheckSaves{}.Begin(r)
}

// awaitAdvice waits until a game is no longer withheld.
type awaitAdvice struct {
	work.Background
	game rules.Game
	slot work.Slot
}

type adviceAllowed struct{ work.IsEvent }

func (e awaitAdvice) Begin(r *work.Runner) work.Task {
	return r.In(e.slot, func(ctx context.Context) work.Event {
		r.Engines.AwaitAdvice(ctx, e.game)
		return adviceAllowed{}
	})
}
