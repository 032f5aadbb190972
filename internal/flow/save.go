package flow

import (
	"context"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// saveGame hands a local game to the store, which writes it in the background.
type saveGame struct{ round match.Round }

func (e saveGame) Begin(r *work.Runner) work.Task {
	r.Journal.Note(e.round, r.Now())
	return nil
}

// CheckSaves waits for what the store is writing. Its answer sets [State.Unsaved].
type CheckSaves struct{}

type saved struct {
	work.IsEvent
	failure error
}

// Begin implements [work.Effect].
func (CheckSaves) Begin(r *work.Runner) work.Task {
	return r.In(work.SaveSlot, func(ctx context.Context) work.Event {
		err := r.Store.Flush(ctx)
		return saved{failure: store.Cause(err)}
	})
}
