package match

import "time"

// Running reports whether a player's clock runs. It is then the [Round.Actor]'s.
func (r Round) Running() bool { return r.countdown.running() }

// RunsFrom returns the moment from which the clock that runs is charged.
func (r Round) RunsFrom() time.Time { return r.countdown.since }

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

// TurnTimes returns what the player had left after each move or choice, those
// that Redo would play included. It is 0 where that is not known.
func (r Round) TurnTimes() []time.Duration { return r.log.first(r.log.turns()) }

// WithTurnTimes returns the game with the TurnTimes that it was saved with.
func (r Round) WithTurnTimes(times []time.Duration) Round {
	r.log = newTimeLog(times)
	return r
}

// Paused returns the game with its clock stopped at a moment.
func (r Round) Paused(now time.Time) Round {
	r.countdown = r.countdown.stopped(now)
	return r
}

// Resumed starts the clock of a paused game, if this turn is timed. The moment
// may lie ahead, and no time is charged until then.
func (r Round) Resumed(at time.Time) Round {
	if r.turnIsTimed() {
		r.countdown = r.countdown.started(r.Actor(), at)
	}
	return r
}

// StartedEarly starts now a clock that was resumed for a later moment.
func (r Round) StartedEarly(now time.Time) Round {
	if r.countdown.since.After(now) {
		r.countdown.since = now
	}
	return r
}

// turnIsTimed leaves out each player's first move, and the opener's marks in
// Swap2, so that both are at the board before any time runs.
func (r Round) turnIsTimed() bool {
	underWay := r.Begun() || r.Stage() == FirstChoice
	return r.Clock.IsSet() && underWay && !r.Over()
}

// turns counts the moves and the choices that have been made.
func (r Round) turns() int {
	turns := r.Game.Len()
	if r.Choices.More {
		turns++
	}
	if r.Choices.Made {
		turns++
	}
	return turns
}

// settled credits and logs the turn that has led from an earlier game to this
// one, whose clock is paused.
func (r Round) settled(before Round) Round {
	if !r.Clock.IsSet() {
		return r
	}

	player := before.Actor()
	if before.turnIsTimed() {
		r.countdown = r.countdown.credited(player, r.Clock)
	}
	r.log = r.log.endingWith(before.turns(), r.countdown.left[player])
	return r
}

// withTimesOfPosition sets both clocks as they stood when the position arose.
func (r Round) withTimesOfPosition() Round {
	var left BySeat[time.Duration]
	for _, seat := range Seats {
		left[seat] = r.timeAfterLatestTurn(seat)
	}
	return r.WithTimes(left)
}

func (r Round) timeAfterLatestTurn(seat Seat) time.Duration {
	before, hasMoved := r.beforeLatestTurn(seat.Sides())
	if !hasMoved || !before.turnIsTimed() || r.Clock.PerMove {
		return r.Clock.Base
	}

	turn := before.turns()
	if logged := r.log.at(turn); logged > 0 {
		return logged
	}

	// A game can be saved without a log. Its player then keeps their time, but
	// no more than they could have had at that turn.
	ownTurns := time.Duration(turn / 2)
	return min(r.countdown.left[seat], r.Clock.Base+ownTurns*r.Clock.Increment)
}
