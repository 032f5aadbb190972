package screenio

import (
	"context"
	"time"

	"tictactoe/internal/room"
	"tictactoe/internal/work"
)

// listInterval bounds the work that a busy server's list makes for each reader.
const listInterval = 200 * time.Millisecond

// ListRooms reads the lobby's list.
type ListRooms struct{ work.Blocking }

// WatchRooms reads the list again once the one that was seen has gone stale.
type WatchRooms struct {
	work.Background
	Stale <-chan struct{}
}

// RoomsListed answers both.
type RoomsListed struct {
	work.IsEvent
	room.Lobby
}

// Begin implements [work.Effect].
func (ListRooms) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(context.Context) work.Event {
		return RoomsListed{Lobby: r.Visitor.List()}
	})
}

// Begin implements [work.Effect].
func (e WatchRooms) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		work.WaitFor(ctx, time.After(listInterval))
		work.WaitFor(ctx, e.Stale)
		return RoomsListed{Lobby: r.Visitor.List()}
	})
}
