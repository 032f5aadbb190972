// Package screenio is the I/O that screens ask for, apart from the game's own:
// reading saved games, listing rooms, waiting. Each effect stands
// beside its answer, and none of them changes the open game.
package screenio

import (
	"context"
	"time"

	"tictactoe/internal/pace"
	"tictactoe/internal/work"
)

// Stop cancels what a screen has asked for.
type Stop struct{}

// Begin implements [work.Effect].
func (Stop) Begin(r *work.Runner) work.Task {
	r.Stop(work.ScreenSlot)
	r.Stop(work.EngineSlot)
	r.Stop(work.LibrarySlot)
	r.Stop(work.TimerSlot)
	return nil
}

// Wake answers after a time. On a busy server it is late, so that moves are not.
type Wake struct {
	After time.Duration
	// ID comes back in the answer, so that a screen can tell a stale one.
	ID int
}

// Woke answers Wake.
type Woke struct {
	work.IsEvent
	ID int
}

// Begin implements [work.Effect].
func (e Wake) Begin(r *work.Runner) work.Task {
	return r.In(work.TimerSlot, func(ctx context.Context) work.Event {
		work.WaitFor(ctx, time.After(e.After))
		if ctx.Err() == nil {
			pace.GiveWay()
		}
		return Woke{ID: e.ID}
	})
}
