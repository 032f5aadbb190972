package screenio

import (
	"context"
	"slices"
	"time"

	"tictactoe/internal/pace"
	"tictactoe/internal/room"
	"tictactoe/internal/work"
)

// listInterval bounds the work that a busy server's list makes for each reader.
const listInterval = 200 * time.Millisecond

// With more than crowdSize people online something always changes, so a lobby is read less often.
const (
	crowdSize         = 100
	crowdListInterval = time.Second
)

// ListRooms reads the lobby's list.
type ListRooms struct{ work.Blocking }

// WatchRooms reads the list again once the one that was seen has gone stale.
type WatchRooms struct {
	work.Background
	Stale <-chan struct{}
	// Online is how many people that list had.
	Online int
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
		work.WaitFor(ctx, time.After(e.interval()))
		work.WaitFor(ctx, e.Stale)
		if ctx.Err() == nil {
			pace.GiveWay()
		}
		return RoomsListed{Lobby: r.Visitor.List()}
	})
}

func (e WatchRooms) interval() time.Duration {
	if e.Online > crowdSize {
		return crowdListInterval
	}
	return listInterval
}

// WatchOwnRooms answers once the visitor's rooms differ from those that are known. A visitor
// who has none is not kept waiting for one, so most idle visitors cost a server nothing.
type WatchOwnRooms struct {
	work.Background
	Known []room.Listing
}

// OwnRoomsListed answers WatchOwnRooms.
type OwnRoomsListed struct {
	work.IsEvent
	Rooms []room.Listing
}

// Begin implements [work.Effect].
func (e WatchOwnRooms) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		for ctx.Err() == nil {
			own, stale := r.Visitor.OwnRooms()
			if !slices.Equal(own, e.Known) {
				return OwnRoomsListed{Rooms: own}
			}
			if len(own) == 0 {
				break
			}

			work.WaitFor(ctx, time.After(listInterval))
			work.WaitFor(ctx, stale)
		}
		return nil
	})
}
