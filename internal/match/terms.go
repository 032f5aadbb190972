package match

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"tictactoe/rules"
)

// Terms is what the players agree on before a match.
type Terms struct {
	Variant rules.Variant
	Opening Opening
	Clock   Clock
}

// Opening is how the first marks are placed. The zero value is in turn, as any others.
type Opening string

// Swap2 has one player place three marks, and the other choose a side or place two more.
const Swap2 Opening = "swap2"

// Begin returns the first game of a match. The opener places the first mark.
func (t Terms) Begin(opener Seat) Round {
	r := New(rules.New(t.Variant), opener).Round
	if r.Clock, r.Left = t.Clock, [2]time.Duration{t.Clock.Base, t.Clock.Base}; !t.Variant.IsClassic() {
		r.Opening = t.Opening
	}
	return r
}

// Wishes is terms that were asked for, and that replace others. Nil asks for nothing.
type Wishes struct {
	Rules   *rules.RuleSet
	Opening *Opening
	Clock   *Clock
}

// NeedFive reports whether classic cannot grant the wishes.
func (w Wishes) NeedFive() bool {
	return w.Rules != nil && *w.Rules != rules.Freestyle || w.Opening != nil && *w.Opening != ""
}

// With returns the terms with some wishes granted.
func (t Terms) With(w Wishes) Terms {
	return Terms{t.Variant.WithRules(*cmp.Or(w.Rules, new(t.Variant.Rules()))), *cmp.Or(w.Opening, &t.Opening), *cmp.Or(w.Clock, &t.Clock)}
}

// UnmarshalText reads "swap2" or "none".
func (o *Opening) UnmarshalText(text []byte) error {
	opening, known := map[string]Opening{"none": "", string(Swap2): Swap2}[strings.ToLower(string(text))]
	if *o = opening; !known {
		return errors.New("an opening is swap2 or none")
	}
	return nil
}

// Terms returns what the game is played under.
func (r Round) Terms() Terms { return Terms{r.Game.Variant(), r.Opening, r.Clock} }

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
