package match

import "time"

// Running reports whether a player's clock runs. It is then the [Round.Actor]'s.
func (r Round) Running() bool { return r.countdown.running() }

// Deadline returns when the clock that runs will run out.
func (r Round) Deadline() time.Time { return r.countdown.deadline() }

// OutOfTime reports whether the clock that runs has run out at a moment.
func (r Round) OutOfTime(now time.Time) bool {
	return r.Running() && !now.Before(r.Deadline())
}

// TimeLeft returns what a seat has left at a moment.
func (r Round) TimeLeft(seat Seat, now time.Time) time.Duration {
	return r.countdown.stopped(now).left[seat]
}

// Times returns what each seat had left when the clock was last started or stopped.
func (r Round) Times() BySeat[time.Duration] { return r.countdown.left }

// WithTimes returns the game paused, with the times that it was saved with.
func (r Round) WithTimes(left BySeat[time.Duration]) Round {
	r.countdown = countdown{left: left}
	return r
}

// Paused returns the game with its clock stopped at a moment.
func (r Round) Paused(now time.Time) Round {
	r.countdown = r.countdown.stopped(now)
	return r
}

// Resumed starts the clock of a paused game, if it has one and each player has
// had a turn. The moment may lie ahead, and no time is charged until then.
func (r Round) Resumed(at time.Time) Round {
	hasClock := r.Clock.Base > 0
	if hasClock && r.Begun() && !r.Over() {
		r.countdown = r.countdown.started(r.Actor(), at)
	}
	return r
}

// Excused gives back time that ran on the clock while nobody could play.
func (r Round) Excused(lost time.Duration) Round {
	if r.Running() {
		r.countdown.since = r.countdown.since.Add(lost)
	}
	return r
}

// Released starts now a clock that was resumed for a later moment.
func (r Round) Released(now time.Time) Round {
	if r.countdown.since.After(now) {
		r.countdown.since = now
	}
	return r
}
