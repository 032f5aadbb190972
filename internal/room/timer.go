package room

import (
	"slices"
	"time"

	"tictactoe/internal/match"
)

// How long a deserted room is kept.
const (
	// keepGame is for a game that is under way.
	keepGame = 24 * time.Hour
	// keepWaiting is otherwise, and is long enough to mend a connection.
	keepWaiting = 10 * time.Minute
)

// schedule sets the timer for the next thing that happens by itself.
func (r *room) schedule() {
	r.stopTimer()
	if r.closed || r.hub.closed {
		return
	}

	due := r.dueTimes()
	if len(due) > 0 {
		earliest := slices.MinFunc(due, time.Time.Compare)
		r.timer = time.AfterFunc(time.Until(earliest), r.wake)
	}
}

func (r *room) stopTimer() {
	if r.timer != nil {
		r.timer.Stop()
	}
}

// dueTimes returns when time runs out, when a claim becomes possible, and when
// the room is to be freed, as far as each lies ahead.
func (r *room) dueTimes() []time.Time {
	var due []time.Time
	if r.state.Running() {
		due = append(due, r.state.Deadline())
	}
	if r.deserted() {
		return append(due, r.expiry())
	}

	for _, owner := range r.owners {
		claimable := owner.awaySince.Add(ClaimAfter)
		if owner.away() && claimable.After(time.Now()) {
			due = append(due, claimable)
		}
	}
	return due
}

// expiry returns until when a deserted room is kept.
func (r *room) expiry() time.Time {
	state := r.state
	neverPlayed := state.Number == 0 && state.Game.Len() == 0

	switch {
	case state.Running():
		return state.Deadline()
	case state.Ending == match.TimedOut: // so that its players can come and see
		return r.emptySince.Add(keepGame)
	case r.ofDays() && !state.Over():
		return r.emptySince.Add(state.Clock.Base)
	case neverPlayed, state.Over():
		return r.emptySince.Add(keepWaiting)
	}
	return r.emptySince.Add(keepGame)
}

// wake does whatever has fallen due.
func (r *room) wake() {
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	if r.closed || r.hub.closed {
		return
	}

	now := time.Now()
	if r.state.OutOfTime(now) {
		timedOut, _ := r.state.Apply(match.Neither, match.Request{Kind: match.Wait, At: now}) // Wait is never refused
		r.emptySince = now
		r.advance(timedOut)
	}
	if r.deserted() && !now.Before(r.expiry()) {
		r.hub.free(r)
	}

	r.changed.fire() // a claim may have become possible
	r.schedule()
}
