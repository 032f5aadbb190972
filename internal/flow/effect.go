package flow

import (
	"context"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// BlocksInput reports whether the next input depends on an effect's answer. Such an
// answer comes at once, and a face keeps what is typed until it has.
func BlocksInput(effect Effect) bool {
	switch effect := effect.(type) {
	case submit, Resume, Join, Create, Meet, Delete, LoadPuzzles:
		return true
	case ListRooms:
		return effect.Stale == nil
	}
	return false
}

// WaitsForOthers reports whether an effect's answer may be long in coming.
func WaitsForOthers(effect Effect) bool {
	switch effect.(type) {
	case watchRoom, setAlarm:
		return true
	}
	return false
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
	round    match.Round
	opponent coach.Opponent
}

func (e findMove) begin(r *Runner) Task {
	return r.in(searchSlot, func(ctx context.Context) Event {
		soonest := r.pause(coach.Allowance(e.round))
		action := r.parts.Engines.Act(ctx, e.round, e.opponent)
		waitFor(ctx, soonest)
		return searched{search: e.search, action: action}
	})
}

type findHint struct {
	search int
	round  match.Round
}

func (e findHint) begin(r *Runner) Task {
	return r.in(searchSlot, func(ctx context.Context) Event {
		return searched{search: e.search, hint: r.parts.Engines.Hint(ctx, e.round)}
	})
}

// findNextLevel asks the saved games, so that wins count across restarts.
type findNextLevel struct {
	search  int
	variant rules.Variant
	level   coach.Level
}

func (e findNextLevel) begin(r *Runner) Task {
	const winsRunning = 2
	return r.in(searchSlot, func(ctx context.Context) Event {
		if games, _ := r.parts.Store.Games(ctx); store.Summarise(games).StreakAgainst(e.level, e.variant) < winsRunning {
			return nil
		}
		return searched{search: e.search, nextLevel: e.level.Next(e.variant)}
	})
}

// setAlarm answers when a local clock runs out. A room has its own.
type setAlarm struct{ after time.Duration }

func (e setAlarm) begin(r *Runner) Task {
	return r.in(alarmSlot, func(ctx context.Context) Event {
		waitFor(ctx, time.After(e.after))
		return timePassed{}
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
