package screenio

import (
	"context"
	"time"

	"tictactoe/internal/ladder"
	"tictactoe/internal/work"
)

// ladderInterval bounds the work that a busy server's ladder makes for each reader.
const ladderInterval = time.Second

// ReadLadder reads the server's ladder.
type ReadLadder struct{ work.Blocking }

// WatchLadder reads it again once the view that was seen has gone stale.
type WatchLadder struct {
	work.Background
	Stale <-chan struct{}
}

// LadderRead answers both.
type LadderRead struct {
	work.IsEvent
	View *ladder.View
	// Own is the visitor's key. It is empty for a guest.
	Own ladder.Key
}

// Begin implements [work.Effect].
func (ReadLadder) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(context.Context) work.Event { return readLadder(r) })
}

// Begin implements [work.Effect].
func (e WatchLadder) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		work.WaitFor(ctx, time.After(ladderInterval))
		work.WaitFor(ctx, e.Stale)
		return readLadder(r)
	})
}

func readLadder(r *work.Runner) LadderRead {
	read := LadderRead{View: r.Visitor.Hub.Ladder()}
	if r.Visitor.ID.IsKey() {
		read.Own = ladder.Key(r.Visitor.ID)
	}
	return read
}
