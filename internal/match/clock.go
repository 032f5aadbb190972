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

// Clock is a time control. The zero value is none.
type Clock struct {
	// Base is each player's time.
	Base time.Duration
	// Increment is added after each of their moves.
	Increment time.Duration
	// PerMove gives the whole of Base again for each move.
	PerMove bool
}

// Day is the unit of a clock that is per move.
const Day = 24 * time.Hour

// The longest clocks that can be asked for.
const (
	mostDays             = 30
	mostBaseMinutes      = 1440
	mostIncrementSeconds = 3600
)

var errClock = errors.New("a clock is MINUTES+SECONDS, as 5+3 or 0.5+0, or 1 to 30 days for each move, as 3d")

// IsSet reports whether there is a time control at all.
func (c Clock) IsSet() bool { return c.Base > 0 }

// String writes a clock as "5+3", "3d" or "none".
func (c Clock) String() string {
	switch {
	case !c.IsSet():
		return "none"
	case c.PerMove:
		return fmt.Sprintf("%dd", c.Base/Day)
	}

	// Six decimals are enough to read back the same millisecond.
	minutes := math.Round(c.Base.Minutes()*1e6) / 1e6
	return fmt.Sprintf("%g+%g", minutes, c.Increment.Seconds())
}

// MarshalText writes a clock as String does.
func (c Clock) MarshalText() ([]byte, error) {
	return []byte(c.String()), nil
}

// UnmarshalText reads what MarshalText writes.
func (c *Clock) UnmarshalText(text []byte) error {
	clock, ok := parseClock(strings.ToLower(strings.TrimSpace(string(text))))
	if !ok {
		return errClock
	}

	*c = clock
	return nil
}

func parseClock(text string) (Clock, bool) {
	if text == "none" {
		return Clock{}, true
	}
	if days, ok := strings.CutSuffix(text, "d"); ok {
		return parseDays(days)
	}

	minutes, seconds, _ := strings.Cut(text, "+")
	base, baseOK := parseDuration(minutes, time.Minute, mostBaseMinutes)
	increment, incrementOK := parseDuration(seconds, time.Second, mostIncrementSeconds)
	if !baseOK || !incrementOK || base == 0 {
		return Clock{}, false
	}
	return Clock{Base: base, Increment: increment}, true
}

func parseDays(text string) (Clock, bool) {
	days, ok := rules.ParseNumber(text)
	if !ok || days < 1 || days > mostDays {
		return Clock{}, false
	}
	return Clock{Base: time.Duration(days) * Day, PerMove: true}, true
}

// parseDuration reads a decimal number of units, to the millisecond. A comma
// may stand for the point.
func parseDuration(text string, unit time.Duration, most float64) (time.Duration, bool) {
	text = strings.ReplaceAll(strings.TrimSpace(text), ",", ".")

	// ParseFloat alone would also take a sign, an exponent and "nan".
	onlyDigitsAndPoint := strings.Trim(text, "0123456789.") == ""
	units, err := strconv.ParseFloat(text, 64)
	if !onlyDigitsAndPoint || err != nil || units > most {
		return 0, false
	}

	return time.Duration(units * float64(unit)).Round(time.Millisecond), true
}
