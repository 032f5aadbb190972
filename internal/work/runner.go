package work

import (
	"cmp"
	"context"
	"sync"
	"time"

	"tictactoe/internal/awake"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// Runner does one player's effects. Only their Begin methods change its fields,
// and those run one at a time.
type Runner struct {
	Services

	// The open game is saved through Journal if it is local, and played through
	// Seat if it is a room's.
	Journal *store.Journal
	Seat    *room.Seat
	// Invitation is set if that room is in this program.
	Invitation *Invitation

	// ownClock tells the time if the services do not.
	ownClock     *awake.Clock
	stopWatching context.CancelFunc
	// thinkingTime is how long the computer seems to think, however quick it is.
	thinkingTime time.Duration

	ctx    context.Context
	cancel context.CancelFunc
	slots  [slotCount]context.CancelFunc

	// beginLatest begins the latest effect, after all before it. Only Start and
	// Close use it.
	beginLatest func() Task
}

// NewRunner returns a runner whose waiting ends with the context. Close it.
func NewRunner(ctx context.Context, services Services, thinkingTime time.Duration) *Runner {
	ctx, cancel := context.WithCancel(ctx)
	r := &Runner{
		Services:     services.withDefaults(),
		thinkingTime: thinkingTime,
		ctx:          ctx,
		cancel:       cancel,
		beginLatest:  func() Task { return nil },
	}

	if r.Now == nil {
		r.ownClock = cmp.Or(services.Clock, awake.NewClock(time.Now))
		r.Now = r.ownClock.Now
	}
	return r
}

// WatchTime keeps any stop of the program out of Now, or ceases to. Time that the
// services tell is theirs to watch.
func (r *Runner) WatchTime(on bool) {
	watching := r.stopWatching != nil

	switch {
	case on && !watching && r.ownClock != nil:
		var ctx context.Context
		ctx, r.stopWatching = context.WithCancel(r.ctx)
		r.ownClock.Watch(ctx)
	case !on && watching:
		r.stopWatching()
		r.stopWatching = nil
	}
}

// Context ends when the runner is closed.
func (r *Runner) Context() context.Context { return r.ctx }

// ThinkingTime returns the least time that an answer of the computer's is to take.
func (r *Runner) ThinkingTime() time.Duration { return r.thinkingTime }

// Start returns the task that does an effect, and itself does nothing. Tasks may
// run concurrently and in any order: each first begins the effects before its
// own, so two quick requests or saves cannot overtake each other.
func (r *Runner) Start(effect Effect) Task {
	beginEarlier := r.beginLatest
	begin := sync.OnceValue(func() Task {
		beginEarlier()
		return effect.Begin(r)
	})
	r.beginLatest = begin

	return func() Event {
		rest := begin()
		if rest == nil {
			return nil
		}
		return rest()
	}
}

// Close begins the effects whose tasks never ran, so that no save is lost. A
// seat that was not left by choice is kept for its player.
func (r *Runner) Close() {
	r.cancel()
	r.beginLatest()

	r.closeJournal()
	r.endInvitation()
	if r.Seat != nil {
		r.Seat.Drop()
		r.Seat = nil
	}
}

// LeaveGame closes the open game, if there is one, by the player's own choice.
func (r *Runner) LeaveGame() {
	r.Stop(SearchSlot)
	r.Stop(RoomSlot)
	r.Stop(AlarmSlot)
	r.WatchTime(false)

	r.closeJournal()
	r.endInvitation()
	if r.Seat != nil {
		r.Seat.Leave()
		r.Seat = nil
	}
}

func (r *Runner) closeJournal() {
	if r.Journal != nil {
		r.Journal.Close(r.Now())
		r.Journal = nil
	}
}
