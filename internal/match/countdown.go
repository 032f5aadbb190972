package match

import "time"

// countdown is the time that each seat has left. At most one seat's runs.
type countdown struct {
	// left is each seat's time, as it was at since.
	left BySeat[time.Duration]
	// since is when the countdown was started, and zero while it stands. If it
	// lies ahead, no time is charged until then.
	since time.Time
	// seat is whose time runs.
	seat Seat
}

func newCountdown(clock Clock) countdown {
	return countdown{left: BySeat[time.Duration]{clock.Base, clock.Base}}
}

func (c countdown) running() bool { return !c.since.IsZero() }

// deadline returns when the time that runs will run out.
func (c countdown) deadline() time.Time { return c.since.Add(c.left[c.seat]) }

// started runs a seat's time from a moment on.
func (c countdown) started(seat Seat, now time.Time) countdown {
	return countdown{left: c.left, since: now, seat: seat}
}

// stopped charges the time that has run, and stands still.
func (c countdown) stopped(now time.Time) countdown {
	if !c.running() {
		return c
	}

	spent := max(now.Sub(c.since), 0)
	left := c.left
	left[c.seat] = max(left[c.seat]-spent, 0)
	return countdown{left: left}
}

// credited gives a seat the time that it earns by taking its turn.
func (c countdown) credited(seat Seat, clock Clock) countdown {
	if clock.PerMove {
		c.left[seat] = clock.Base
	} else {
		c.left[seat] += clock.Increment
	}
	return c
}

// swapped exchanges the seats.
func (c countdown) swapped() countdown {
	c.left = c.left.Swapped()
	if c.running() {
		c.seat = c.seat.Other()
	}
	return c
}
