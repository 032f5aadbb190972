package plain

import (
	"context"
	"errors"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// Table is a match as one keyboard sees it: a [Local] or a [Shared] one. The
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
	names         [2]string
	welcome, news string
	waiting       bool // for an opponent to arrive
	claimable     bool
	ended         bool // for this keyboard, though the game is not over
	// stale is closed when someone else changes the table.
	stale <-chan struct{}
}

func (s situation) toMove() bool { return !s.waiting && s.state.ToMove(s.sides) }

// Local is a table whose match lives in this process.
type Local struct {
	State match.State
	// Opponent plays the guest seat, if it has a level, on one of the Engines.
	Opponent engine.Opponent
	Engines  *engine.Pool
}

func (l *Local) look() situation {
	if l.Opponent.Level == "" {
		return situation{state: l.State, sides: match.Both}
	}
	return situation{state: l.State, sides: match.Host.Sides(), names: [2]string{"Player", "Computer, " + string(l.Opponent.Level)}}
}

func (l *Local) wait(ctx context.Context, _ situation) error {
	move, err := l.Engines.Move(ctx, l.State.Game, l.State.Number, l.Opponent)
	if err != nil {
		return context.Cause(ctx)
	}
	return l.apply(match.Guest.Sides(), match.Request{Kind: match.Move, Square: move})
}

func (l *Local) submit(request match.Request) error {
	if request.Kind == match.Claim {
		return errors.New("nobody is away")
	}
	return l.apply(l.look().sides, request)
}

func (l *Local) apply(by match.Sides, request match.Request) (err error) {
	l.State, err = l.State.Apply(by, request)
	return err
}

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
