package match

import "time"

// Running reports whether a player's clock runs. That is the clock of [Round.Actor].
func (r Round) Running() bool { return !r.Since.IsZero() }

// TimeLeft returns what a seat has left at a moment.
func (r Round) TimeLeft(seat Seat, now time.Time) time.Duration {
	if r.Running() && seat == r.Actor() {
		return max(r.Left[seat]-max(now.Sub(r.Since), 0), 0)
	}
	return r.Left[seat]
}

// Deadline returns when the clock that runs will run out.
func (r Round) Deadline() time.Time { return r.Since.Add(r.Left[r.Actor()]) }

// Paused returns the game with its clock stopped at a moment.
func (r Round) Paused(now time.Time) Round {
	r.Left[r.Actor()], r.Since = r.TimeLeft(r.Actor(), now), time.Time{}
	return r
}

// Resumed starts the clock of a paused game, if it has one and each side has moved.
func (r Round) Resumed(now time.Time) Round {
	if r.Clock.Base > 0 && r.Begun() && !r.Over() {
		r.Since = now
	}
	return r
}

// credited gives a seat the time that it earns by a move.
func (r Round) credited(seat Seat) Round {
	if r.Left[seat] += r.Clock.Increment; r.Clock.PerMove {
		r.Left[seat] = r.Clock.Base
	}
	return r
}
