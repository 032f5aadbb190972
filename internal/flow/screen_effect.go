package flow

import (
	"context"
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Resume opens a saved game, or with no ID the latest unfinished one.
type Resume struct{ ID store.ID }

func (e Resume) begin(r *Runner) Task {
	game, err := r.parts.Store.Resume(r.ctx, e.ID)
	if err != nil {
		return answer(failed{cause: err})
	}
	return answer(Started{Game: game})
}

// Delete removes a saved game, and answers as LoadGames does.
type Delete struct{ ID store.ID }

func (e Delete) begin(r *Runner) Task {
	if err := r.parts.Store.Delete(e.ID); err != nil {
		return answer(failed{cause: err})
	}
	return LoadGames{}.begin(r)
}

// LoadGames reads the saved games.
type LoadGames struct{}

func (LoadGames) begin(r *Runner) Task {
	return r.in(screenSlot, func(ctx context.Context) Event {
		games, problems := r.parts.Store.Games(ctx)
		return GamesLoaded{Games: games, Problems: problems}
	})
}

// Remember changes the stored settings. It is a change and not a value, so that
// what another copy of the program has stored meanwhile stays.
type Remember func(*store.Settings)

func (e Remember) begin(r *Runner) Task {
	r.parts.Store.ChangeSettings(e)
	return nil
}

// Join goes into a room that exists.
type Join struct {
	Name      string
	WatchOnly bool
}

func (e Join) begin(r *Runner) Task { return r.sit(r.parts.Visitor.Join(e.Name, e.WatchOnly)) }

// Create makes a room with a code, and goes into it.
type Create struct {
	Terms  match.Terms
	Listed bool
}

func (e Create) begin(r *Runner) Task { return r.sit(r.parts.Visitor.Create(e.Terms, e.Listed)) }

// Meet goes to whoever is waiting, or else waits for a game on these terms.
type Meet struct{ Terms match.Terms }

func (e Meet) begin(r *Runner) Task { return r.sit(r.parts.Visitor.Meet(e.Terms)) }

func (r *Runner) sit(seat *room.Seat, err error) Task {
	if err != nil {
		return answer(failed{cause: err})
	}
	r.parts.Seat = seat
	return answer(entered{room: seat.Look()})
}

// ListRooms reads the lobby's list: at once, or when the one seen has gone stale.
type ListRooms struct{ Stale <-chan struct{} }

// listInterval bounds the work that a busy server's list makes for each reader.
const listInterval = 200 * time.Millisecond

func (e ListRooms) begin(r *Runner) Task {
	return r.in(screenSlot, func(ctx context.Context) Event {
		if e.Stale != nil {
			waitFor(ctx, time.After(listInterval))
			waitFor(ctx, e.Stale)
		}
		return RoomsListed{Lobby: r.parts.Visitor.List()}
	})
}

// Assess is a step of a review: see [coach.Pool.Assess].
type Assess struct {
	Game  rules.Game
	N     int
	After coach.Assessment
}

func (e Assess) begin(r *Runner) Task {
	return r.in(screenSlot, func(ctx context.Context) Event {
		return Assessed{N: e.N, Assessment: r.parts.Engines.Assess(ctx, e.Game, e.N, e.After)}
	})
}

// FindOptions looks for the best moves of a game that is not over.
type FindOptions struct{ Game rules.Game }

func (e FindOptions) begin(r *Runner) Task {
	return r.in(screenSlot, func(ctx context.Context) Event {
		return OptionsFound{Game: e.Game, Options: r.parts.Engines.Options(ctx, e.Game)}
	})
}

// ReadGame reads a game that was pasted.
type ReadGame struct{ Text string }

func (e ReadGame) begin(*Runner) Task {
	return func() Event {
		game, err := record.Read(strings.NewReader(e.Text), record.Options{})
		if err != nil {
			return GameUnread{Cause: err}
		}
		return GameRead{Record: game}
	}
}

// Wake answers after a time.
type Wake struct {
	After time.Duration
	ID    int
}

func (e Wake) begin(r *Runner) Task {
	return r.in(timerSlot, func(ctx context.Context) Event {
		waitFor(ctx, time.After(e.After))
		return Woke{ID: e.ID}
	})
}

// StopScreen cancels what a screen has asked for.
type StopScreen struct{}

func (StopScreen) begin(r *Runner) Task {
	r.stop(screenSlot)
	r.stop(timerSlot)
	return nil
}
