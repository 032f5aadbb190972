package flow

import (
	"cmp"
	"context"
	"runtime"
	"sync"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// Parts is what a player's game is connected to, and what it opens on. The zero value works.
type Parts struct {
	// Opponent is the computer's level, if it plays, and its seed. Second lets it start.
	Opponent coach.Opponent
	Second   bool
	// Wishes is the terms that flags ask for.
	Wishes match.Wishes
	// Engines may be shared between players. If nil, there is one for this player.
	Engines *coach.Pool
	// Store keeps games and settings. The caller closes it, last.
	Store *store.Store
	// Visitor, if set, offers online play.
	Visitor *room.Visitor
	// Time, if set, replaces the time of day for local clocks. It is no function, since
	// model.Config must stay comparable.
	Time interface{ Now() time.Time }

	// Each of these opens on something other than a new game: a room that the
	// visitor has entered, a game that the store has resumed, a file's game, or the puzzles.
	Seat    *room.Seat
	Resumed *store.Game
	Replay  *record.Record
	Puzzles bool
}

// Opening returns the event that opens the parts' room or saved game, or nil.
func (p Parts) Opening() Event {
	switch {
	case p.Seat != nil:
		return entered{room: p.Seat.Look()}
	case p.Resumed != nil:
		return Started{Game: *p.Resumed}
	}
	return nil
}

// Effect is work for a [Runner].
type Effect interface {
	// begin does the part that must keep its order, and returns the rest, if any.
	begin(r *Runner) Task
}

// Task is work that may wait. It returns its answer, or nil if it has none or was cancelled.
type Task func() Event

func answer(e Event) Task { return func() Event { return e } }

// Runner does effects. Only their begin methods use its fields, and those run one at a time.
type Runner struct {
	parts Parts
	// minDelay is how long the computer seems to think, however quick it is.
	minDelay time.Duration
	journal  *store.Journal

	ctx    context.Context
	cancel context.CancelFunc
	slots  [slotCount]context.CancelFunc
	// latest begins the latest effect, after all before it. Only Start and Close use it.
	latest func() Task
}

// slot holds one task at a time: the next cancels the one before.
type slot uint8

const (
	searchSlot slot = iota
	roomSlot
	saveSlot
	screenSlot
	timerSlot
	alarmSlot
	slotCount
)

// NewRunner returns a runner whose waiting ends with the context. Close it.
func NewRunner(ctx context.Context, parts Parts, minDelay time.Duration) *Runner {
	if parts.Engines == nil {
		parts.Engines = coach.NewOwnPool(runtime.GOMAXPROCS(0))
	}
	parts.Store = cmp.Or(parts.Store, store.Open(store.Config{}))
	r := &Runner{parts: parts, minDelay: minDelay, latest: func() Task { return nil }}
	r.ctx, r.cancel = context.WithCancel(ctx)
	return r
}

// Now returns the time to give to [State.Step].
func (r *Runner) Now() time.Time {
	if r.parts.Time == nil {
		return time.Now()
	}
	return r.parts.Time.Now()
}

// pause returns when the computer may answer. With a clock it keeps to its allowance.
func (r *Runner) pause(allowance time.Duration) <-chan time.Time {
	return time.After(min(r.minDelay, cmp.Or(allowance, r.minDelay)))
}

// Start returns the task that does an effect, and itself does nothing. Tasks may
// run concurrently and in any order: each first begins the effects before its own,
// so two quick requests or saves cannot overtake each other.
func (r *Runner) Start(effect Effect) Task {
	earlier := r.latest
	begin := sync.OnceValue(func() Task {
		earlier()
		return effect.begin(r)
	})
	r.latest = begin
	return func() Event {
		if rest := begin(); rest != nil {
			return rest()
		}
		return nil
	}
}

// Close begins the effects whose tasks never ran, so that no save is lost. A seat
// that was not left by choice is kept for its player.
func (r *Runner) Close() {
	r.cancel()
	r.latest()
	r.release((*room.Seat).Drop)
}

// release frees the open game: its saved file, or its seat in the given way.
func (r *Runner) release(depart func(*room.Seat)) {
	r.stop(searchSlot)
	r.stop(roomSlot)
	r.stop(alarmSlot)
	if r.journal != nil {
		r.journal.Close(r.Now())
	}
	if r.parts.Seat != nil {
		depart(r.parts.Seat)
	}
	r.journal, r.parts.Seat = nil, nil
}

func (r *Runner) stop(s slot) {
	if cancel := r.slots[s]; cancel != nil {
		cancel()
	}
}

// in returns work as the slot's task.
func (r *Runner) in(s slot, work func(ctx context.Context) Event) Task {
	r.stop(s)
	ctx, cancel := context.WithCancel(r.ctx)
	r.slots[s] = cancel
	return func() Event {
		if e := work(ctx); ctx.Err() == nil {
			return e
		}
		return nil
	}
}

func waitFor[T any](ctx context.Context, signal <-chan T) {
	select {
	case <-signal:
	case <-ctx.Done():
	}
}
