package phrase

import (
	"fmt"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

var ruleSets = [...]struct{ title, goal string }{
	rules.Freestyle: {"Five in a row", "Five or more in a row win. O moves first."},
	rules.Exact:     {"Exactly five", "Exactly five in a row win; six or more count for nothing. O moves first."},
	rules.Renju:     {"Renju", "Five in a row win. O moves first, but may not make six, two fours or two threes."},
	rules.Caro:      {"Caro", "Exactly five in a row win, unless blocked at both ends. O moves first."},
}

// Title names a variant: "Classic 3x3", "Five in a row 15x15" or "Renju 15x15".
func Title(v rules.Variant) string {
	if v.IsClassic() {
		return "Classic " + v.String()
	}
	return ruleSets[v.Rules()].title + " " + v.String()
}

// Terms is Title, with any opening rule and clock.
func Terms(t match.Terms) string { return Title(t.Variant) + extras(t) }

// ShortTerms is Terms for a table: "15x15", or "15x15 renju Swap2 5+3".
func ShortTerms(t match.Terms) string {
	if t.Variant.Rules() == rules.Freestyle {
		return t.Variant.String() + extras(t)
	}
	return t.Variant.String() + " " + t.Variant.Rules().String() + extras(t)
}

func extras(t match.Terms) (text string) {
	if t.Opening == match.Swap2 {
		text = " Swap2"
	}
	if t.Clock.Base > 0 {
		text += " " + t.Clock.String()
	}
	return text
}

// Goal says in one line how a game is won.
func Goal(v rules.Variant) string {
	if v.IsClassic() {
		return "Three in a row wins. X moves first."
	}
	return ruleSets[v.Rules()].goal
}

// Swap2 explains that opening in one line.
const Swap2 = "For a fair start, one player places three marks and the other chooses a side."

// Clock explains a time control.
func Clock(c match.Clock) string {
	switch {
	case c.Base == 0:
		return "No clock: take all the time you like."
	case c.PerMove:
		return Count(int(c.Base/match.Day), "day") + " for each move. Running out loses."
	case c.Increment == 0:
		return fmt.Sprintf("Each player has %s for the game. Running out loses.", Time(c.Base))
	}
	return fmt.Sprintf("Each player has %s, and gains %g s with each move. Running out loses.", Time(c.Base), c.Increment.Seconds())
}

// TimeUnit is the step in which Time counts down.
func TimeUnit(left time.Duration) time.Duration {
	if left > match.Day {
		return time.Hour
	}
	return time.Second
}

// Time writes what is left on a clock, rounded up: "4:59", "1:30:00" or "2d 23h".
func Time(left time.Duration) string {
	unit := TimeUnit(left)
	switch n := int((left + unit - 1) / unit); {
	case unit == time.Hour:
		return fmt.Sprintf("%dd %dh", n/24, n%24)
	case n >= 3600:
		return fmt.Sprintf("%d:%02d:%02d", n/3600, n/60%60, n%60)
	default:
		return fmt.Sprintf("%d:%02d", n/60, n%60)
	}
}

// Level names a level: "medium" or "level 5".
func Level(l coach.Level) string {
	if l == "" || l.Named() {
		return string(l)
	}
	return "level " + string(l)
}

// Opening says what a Swap2 opening is waiting for, or nothing.
func Opening(s flow.State, names [2]string) string {
	who, other, mark := names[s.Actor()], names[s.Actor().Other()], s.Game.Turn()
	switch {
	case s.Over() || s.Room.Waiting || s.Stage() == match.Playing:
		return ""
	case !s.OwnTurn() && s.Choosing():
		return who + " is choosing a side."
	case !s.OwnTurn():
		return who + " is placing the opening marks."
	case s.Choosing() && s.Sides == match.Both:
		return who + ", choose. X moves next."
	case s.Choosing():
		return "Choose your side. X moves next."
	}
	return fmt.Sprintf("Place %s, mark %d of %d. Keep it even: %s then chooses a side.", mark, s.Game.Len()+1, s.OpeningLength(), other)
}
