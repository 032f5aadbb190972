package flow

import (
	"context"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// saveGame hands a local game to the store, which writes it in the background.
type saveGame struct{ round match.Round }

func (e saveGame) Begin(r *work.Runner) work.Task {
	if r.Journal != nil { // a computer's move may come just after a challenge was accepted
		r.Journal.Note(e.round, r.Now())
	}
	return nil
}

// CheckSaves waits for what the store is writing. Its answer sets [State.Unsaved].
type CheckSaves struct{}

type saved struct {
	work.IsEvent
	failure error
	// mayClear is set if the store will try again, as it does when a disk is full.
	mayClear bool
}

// Begin implements [work.Effect].
func (CheckSaves) Begin(r *work.Runner) work.Task {
	return r.In(work.SaveSlot, func(ctx context.Context) work.Event {
		err := r.Store.Flush(ctx)
		return saved{failure: store.Cause(err), mayClear: err != nil && !store.IsProblem(err)}
	})
}

// recheckInterval is how often a store that fails is asked whether it still does.
const recheckInterval = 2 * time.Second

// awaitSaves answers once the store has written what it had failed to.
type awaitSaves struct{ work.Background }

func (awaitSaves) Begin(r *work.Runner) work.Task {
	return r.In(work.SaveSlot, func(ctx context.Context) work.Event {
		for ctx.Err() == nil {
			work.WaitFor(ctx, time.After(recheckInterval))
			if r.Store.Flush(ctx) == nil {
				return saved{}
			}
		}
		return nil
	})
}

func (s State) takeSaved(outcome saved) (State, []work.Effect) {
	s.Unsaved = outcome.failure
	if outcome.mayClear {
		return s, []work.Effect{awaitSaves{}}
	}
	return s, nil
}
