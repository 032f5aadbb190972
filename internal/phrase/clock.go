package phrase

import (
	"fmt"
	"time"

	"tictactoe/internal/match"
)

// Clock explains a time control.
func Clock(c match.Clock) string {
	switch {
	case c.Base == 0:
		return "No clock: take all the time you like."
	case c.PerMove:
		days := int(c.Base / match.Day)
		return Count(days, "day") + " for each move. Running out loses."
	case c.Increment == 0:
		return fmt.Sprintf("Each player has %s for the game. Running out loses.", Time(c.Base))
	}
	return fmt.Sprintf("Each player has %s, and gains %g s with each move. Running out loses.",
		Time(c.Base), c.Increment.Seconds())
}

// Pace is [Clock] in a few words: "5:00 each, plus 3 s a move".
func Pace(c match.Clock) string {
	each := Time(c.Base) + " each"
	if c.Base < time.Minute {
		each = fmt.Sprintf("%g s each", c.Base.Seconds()) // Time would round a blink up to a second
	}

	switch {
	case !c.IsSet():
		return "No clock"
	case c.PerMove:
		return Count(int(c.Base/match.Day), "day") + " a move"
	case c.Increment == 0:
		return each
	}
	return fmt.Sprintf("%s, plus %g s a move", each, c.Increment.Seconds())
}

// shortClock names a clock as its flag does, but gives seconds where a file's clock is no round part of a minute.
func shortClock(c match.Clock) string {
	const hundredthOfAMinute = time.Minute / 100
	if c.Base%hundredthOfAMinute == 0 {
		return c.String()
	}
	return fmt.Sprintf("%gs+%g", c.Base.Seconds(), c.Increment.Seconds())
}

// TimeUnit is the step in which [Time] counts down.
func TimeUnit(left time.Duration) time.Duration {
	if left > match.Day {
		return time.Hour
	}
	return time.Second
}

// Time writes what is left on a clock, rounded up: "4:59", "1:30:00" or "2d 23h".
func Time(left time.Duration) string {
	unit := TimeUnit(left)
	left = roundUp(left, unit)
	if unit == time.Hour {
		return fmt.Sprintf("%dd %dh", left/match.Day, left%match.Day/time.Hour)
	}

	hours := left / time.Hour
	minutes := left % time.Hour / time.Minute
	seconds := left % time.Minute / time.Second
	if hours == 0 {
		return fmt.Sprintf("%d:%02d", minutes, seconds)
	}
	return fmt.Sprintf("%d:%02d:%02d", hours, minutes, seconds)
}

func roundUp(d, unit time.Duration) time.Duration {
	return (d + unit - 1).Truncate(unit)
}
