package flow

import (
	"context"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Decisive reports whether the next input depends on an effect's answer. Such an
// answer comes at once, and a face keeps what is typed until it has.
func Decisive(effect Effect) bool {
	switch effect := effect.(type) {
	case submit, Resume, Join, Create, Delete:
		return true
	case ListRooms:
		return effect.Stale == nil
	}
	return false
}

// WaitsForOthers reports whether an effect's answer may never come.
func WaitsForOthers(effect Effect) bool {
	_, waits := effect.(watchRoom)
	return waits
}

type openGame struct{ game store.Game }

func (e openGame) begin(r *Runner) Task {
	r.journal = r.parts.Store.Journal(e.game)
	return nil
}

type closeGame struct{}

func (closeGame) begin(r *Runner) Task {
	r.release((*room.Seat).Leave)
	return nil
}

type saveGame struct{ round match.Round }

func (e saveGame) begin(r *Runner) Task {
	r.journal.Note(e.round)
	return nil
}

type checkSaves struct{}

func (checkSaves) begin(r *Runner) Task {
	saves := r.parts.Store
	return r.in(saveSlot, func(ctx context.Context) Event { return saved{failure: store.Cause(saves.Flush(ctx))} })
}

type findMove struct {
	search   int
	game     rules.Game
	round    int
	opponent engine.Opponent
}

func (e findMove) begin(r *Runner) Task {
	return r.in(searchSlot, func(ctx context.Context) Event {
		soonest := time.After(r.leastThought)
		move, _ := r.parts.Engines.Move(ctx, e.game, e.round, e.opponent) // fails only if cancelled
		waitFor(ctx, soonest)
		return moveFound{search: e.search, move: move}
	})
}

type findHint struct {
	search int
	game   rules.Game
}

func (e findHint) begin(r *Runner) Task {
	return r.in(searchSlot, func(ctx context.Context) Event {
		hint, _ := r.parts.Engines.Hint(ctx, e.game)
		return hintFound{search: e.search, hint: hint}
	})
}

type stopSearch struct{}

func (stopSearch) begin(r *Runner) Task {
	r.stop(searchSlot)
	return nil
}

type submit struct {
	serial  int
	request match.Request
}

func (e submit) begin(r *Runner) Task {
	if r.parts.Seat == nil {
		return nil
	}
	r.stop(roomSlot) // it would bring the same news again
	refusal := r.parts.Seat.Submit(e.request)
	return answer(roomChanged{serial: e.serial, room: r.parts.Seat.Look(), refusal: refusal})
}

type watchRoom struct {
	serial int
	stale  <-chan struct{}
}

func (e watchRoom) begin(r *Runner) Task {
	seat := r.parts.Seat
	if seat == nil {
		return nil // the player has quit, with news still on its way
	}
	return r.in(roomSlot, func(ctx context.Context) Event {
		waitFor(ctx, e.stale)
		return roomChanged{serial: e.serial, room: seat.Look()}
	})
}
