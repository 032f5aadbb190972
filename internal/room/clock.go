package room

import (
	"time"

	"tictactoe/internal/match"
)

// restartGrace is how long after a restart a clock waits for its player to come back.
const restartGrace = time.Minute

// schedule sets the timer for the next thing that happens by itself.
func (r *room) schedule() {
	if r.timer != nil {
		r.timer.Stop()
	}
	wait := time.Duration(0)
	for _, h := range r.holders {
		if h.away() {
			wait = max(wait, time.Until(h.awaySince.Add(ClaimAfter)))
		}
	}
	if r.present == 0 {
		wait = max(r.timeLeft(), 1)
	}
	if left := max(time.Until(r.state.Deadline()), 1); r.state.Running() && (wait == 0 || left < wait) {
		wait = left
	}
	if wait > 0 && !r.closed && !r.hub.closed {
		r.timer = time.AfterFunc(wait, r.wake)
	}
}

// timeLeft is how much longer a deserted room is kept.
func (r *room) timeLeft() time.Duration {
	keep := keepGame
	switch unbegun := r.state.Number == 0 && r.state.Game.Len() == 0; {
	case r.state.Running():
		return max(time.Until(r.state.Deadline()), 1)
	case r.state.Ending == match.TimedOut: // so that its players can come and see
	case r.state.Clock.PerMove && !r.state.Over():
		keep = r.state.Clock.Base
	case unbegun, r.state.Over():
		keep = keepWaiting
	}
	return time.Until(r.emptySince.Add(keep))
}

func (r *room) wake() {
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	if r.closed || r.hub.closed {
		return
	}
	if next, _ := r.state.Apply(match.Neither, match.Request{Kind: match.Wait, At: time.Now()}); next != r.state {
		r.emptySince = time.Now()
		r.advance(next)
	}
	if r.present == 0 && r.timeLeft() <= 0 {
		r.hub.free(r)
	}
	r.changed.fire()
	r.schedule()
}

// holdClock keeps a clock from running against a player whom a restart has cut off.
func (r *room) holdClock() {
	switch now := time.Now(); {
	case !r.state.Running():
	case r.holders[r.state.Actor()].visitor == nil && now.Before(r.graceEnds):
		r.state.Round = r.state.Resumed(r.graceEnds)
	default:
		r.state.Round = r.state.Released(now)
	}
}
