package match

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tictactoe/rules"
)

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

// Clock is a time control. The zero value is none.
type Clock struct {
	// Base is each player's time, and Increment is added after each of their moves.
	Base, Increment time.Duration
	// PerMove gives the whole of Base again for each move.
	PerMove bool
}

// Day is the unit of a clock that is per move.
const Day = 24 * time.Hour

var errClock = errors.New("a clock is MINUTES+SECONDS, as 5+3 or 0.5+0, or 1 to 30 days for each move, as 3d")

// MarshalText writes a clock as "5+3" or "3d".
func (c Clock) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

func (c Clock) String() string {
	switch {
	case c.Base == 0:
		return "none"
	case c.PerMove:
		return fmt.Sprintf("%dd", c.Base/Day)
	}
	return fmt.Sprintf("%g+%g", math.Round(c.Base.Minutes()*1e6)/1e6, c.Increment.Seconds())
}

// UnmarshalText reads what MarshalText writes.
func (c *Clock) UnmarshalText(text []byte) error {
	const mostDays, mostMinutes, mostSeconds = 30, 1440, 3600
	word := strings.ToLower(strings.TrimSpace(string(text)))
	if word == "none" {
		*c = Clock{}
		return nil
	}
	if number, perMove := strings.CutSuffix(word, "d"); perMove {
		days, _ := rules.ParseNumber(number)
		if days < 1 || days > mostDays {
			return errClock
		}
		*c = Clock{Base: time.Duration(days) * Day, PerMove: true}
		return nil
	}
	first, second, _ := strings.Cut(word, "+")
	base, increment := duration(first, time.Minute, mostMinutes), duration(second, time.Second, mostSeconds)
	if base <= 0 || increment < 0 {
		return errClock
	}
	*c = Clock{Base: base, Increment: increment}
	return nil
}

// duration reads a decimal number of units, to the millisecond. It is negative if the text is none.
func duration(text string, unit time.Duration, most float64) time.Duration {
	text = strings.ReplaceAll(strings.TrimSpace(text), ",", ".")
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || n > most || strings.Trim(text, "0123456789.") != "" {
		return -1
	}
	return time.Duration(n * float64(unit)).Round(time.Millisecond)
}
