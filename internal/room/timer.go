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
	if len(due) == 0 {
		return
	}

	wait := slices.MinFunc(due, time.Time.Compare).Sub(r.now())
	if r.timer == nil {
		r.timer = time.AfterFunc(wait, r.wake)
	} else {
		r.timer.Reset(wait)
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

	for _, claimable := range r.claimTimes() {
		if claimable.After(r.now()) {
			due = append(due, claimable)
		}
	}
	return due
}

// expiry returns until when a deserted room is kept.
func (r *room) expiry() time.Time {
	state := r.state

	switch {
	case state.Running():
		return state.Deadline()
	case r.resultMissed():
		// The absent player may stay away for as long as both clocks would have let them.
		return r.emptySince.Add(2*state.Clock.Base + keepGame)
	case state.Ending == match.TimedOut: // its file may not say who has seen that
		return r.emptySince.Add(keepGame)
	case r.ofDays() && !state.Over():
		return r.emptySince.Add(state.Clock.Base)
	case !r.played(), state.Over():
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

	now := r.now()
	if r.state.OutOfTime(now) {
		timedOut, _ := r.state.Apply(match.Neither, match.Request{Kind: match.Wait, At: now}) // Wait is never refused
		r.emptySince = now
		r.advance(timedOut)
	}
	if r.deserted() && !now.Before(r.expiry()) {
		r.hub.free(r)
	}

	r.announce() // a claim may have become possible
	r.schedule()
}
