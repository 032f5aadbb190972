package plain

import (
	"context"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// Table is a match as one keyboard sees it: one from [NewLocal], or a [Shared] one. The
// dialogue is the same whoever sits opposite.
type Table interface {
	look() situation
	// wait returns once the others have done something.
	wait(ctx context.Context, seen situation) error
	submit(request match.Request) error
}

// situation is a table at one moment.
type situation struct {
	state match.State
	sides match.Sides
	// names is empty for two people at one keyboard.
	names [2]string
	// welcome is told whenever it changes, and news while it lasts.
	welcome, news string
	waiting       bool // for an opponent to arrive
	claimable     bool
	ended         bool // for this keyboard, though the game is not over
	// stale is closed when someone else changes the table.
	stale <-chan struct{}
}

func (s situation) toMove() bool { return !s.waiting && s.state.ToMove(s.sides) }

// Shared is a table in a room.
type Shared struct {
	Seat *room.Seat
}

func (s Shared) look() situation {
	look := s.Seat.Look()
	welcome := "Room " + s.Seat.Name() + ". A friend joins with: " + s.Seat.Invitation()
	if look.Sides == match.Neither {
		welcome = "You are watching room " + s.Seat.Name() + "."
	} else if rejoin := s.Seat.Rejoin(); rejoin != "" {
		welcome += "\nRejoin (keep it private): " + rejoin
	}
	news := look.News()
	if look.Claimable {
		news += " To do so, type claim."
	}
	return situation{
		state: look.State, sides: look.Sides, names: look.Names(), welcome: welcome, news: news,
		waiting: look.Waiting, claimable: look.Claimable, ended: look.Closed || look.Replaced, stale: look.Stale,
	}
}

func (s Shared) wait(ctx context.Context, seen situation) error {
	select {
	case <-seen.stale:
		return nil
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (s Shared) submit(request match.Request) error { return s.Seat.Submit(request) }
