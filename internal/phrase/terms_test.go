package phrase

import (
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

var fivePlusThree = match.Clock{Base: 5 * time.Minute, Increment: 3 * time.Second}

func TestTitle(t *testing.T) {
	expect(t, Title(classic), "Classic 3x3")
	expect(t, Title(standard), "Five in a row 15x15")
	expect(t, Title(standard.WithRules(rules.Exact)), "Exactly five 15x15")
	expect(t, Title(standard.WithRules(rules.Renju)), "Renju 15x15")
	expect(t, Title(standard.WithRules(rules.Caro)), "Caro 15x15")
}

func TestTerms(t *testing.T) {
	plain := match.Terms{Variant: standard}
	expect(t, Terms(plain), "Five in a row 15x15")
	expect(t, ShortTerms(plain), "15x15")

	timed := match.Terms{Variant: classic, Clock: fivePlusThree}
	expect(t, Terms(timed), "Classic 3x3 5+3")
	expect(t, ShortTerms(timed), "3x3 5+3")

	all := match.Terms{Variant: standard.WithRules(rules.Renju), Opening: match.Swap2, Clock: fivePlusThree}
	expect(t, Terms(all), "Renju 15x15 Swap2 5+3")
	expect(t, ShortTerms(all), "15x15 renju Swap2 5+3")
}

func TestGoal(t *testing.T) {
	expect(t, Goal(classic), "Three in a row wins. X moves first.")
	for set, want := range map[rules.RuleSet]string{
		rules.Freestyle: "Five or more in a row win. O moves first.",
		rules.Exact:     "Exactly five in a row win; six or more count for nothing. O moves first.",
		rules.Renju:     "Five in a row win. O moves first, but may not make six, two fours or two threes.",
		rules.Caro:      "Exactly five in a row win, unless blocked at both ends. O moves first.",
	} {
		expect(t, Goal(standard.WithRules(set)), want)
	}
}

func TestRules(t *testing.T) {
	basics := func(v rules.Variant) string {
		return "Take turns to mark a square. " + Goal(v) +
			" A row may run across, down or diagonally. A full board is a draw."
	}
	const classicTip = "\n\nTo win, threaten two rows at once: only one can be blocked."
	const fiveTip = "\n\nBlock three in a row while both its ends are free, or it becomes a four that cannot " +
		"be stopped. To win, make two such threats at once."
	renju := standard.WithRules(rules.Renju)
	rulesOf := func(v rules.Variant) string { return strings.Join(FullRules(match.Terms{Variant: v}), "\n\n") }

	expect(t, rulesOf(classic), basics(classic)+classicTip)
	expect(t, rulesOf(standard), basics(standard)+fiveTip)
	expect(t, rulesOf(renju), basics(renju)+" A square that is forbidden to O is marked /."+fiveTip)
}

func TestLevel(t *testing.T) {
	expect(t, Level(""), "")
	expect(t, Level(coach.Medium), "medium")
	expect(t, Level("5"), "level 5")
}

func TestClock(t *testing.T) {
	expect(t, Clock(match.Clock{}), "No clock: take all the time you like.")
	expect(t, Clock(match.Clock{Base: 3 * match.Day, PerMove: true}), "3 days for each move. Running out loses.")
	expect(t, Clock(match.Clock{Base: 90 * time.Second}), "Each player has 1:30 for the game. Running out loses.")
	expect(t, Clock(fivePlusThree), "Each player has 5:00, and gains 3 s with each move. Running out loses.")
}

func TestAClockIsNamedInSecondsIfItsMinutesAreNotRound(t *testing.T) {
	expect(t, shortClock(fivePlusThree), "5+3")
	expect(t, shortClock(match.Clock{Base: 15 * time.Second}), "0.25+0")
	expect(t, shortClock(match.Clock{Base: 3 * match.Day, PerMove: true}), "3d")
	expect(t, shortClock(match.Clock{Base: 90500 * time.Millisecond}), "90.5s+0")
	expect(t, shortClock(match.Clock{Base: 100 * time.Second, Increment: 2 * time.Second}), "100s+2")
}

func TestTimeIsRoundedUp(t *testing.T) {
	for left, want := range map[time.Duration]string{
		0:                         "0:00",
		time.Nanosecond:           "0:01",
		299 * time.Second:         "4:59",
		time.Hour - time.Second:   "59:59",
		time.Hour - 1:             "1:00:00",
		3723 * time.Second:        "1:02:03",
		match.Day:                 "24:00:00",
		match.Day + time.Second:   "1d 1h",
		3*match.Day - time.Hour:   "2d 23h",
		3*match.Day - time.Minute: "3d 0h",
	} {
		expect(t, Time(left), want)
	}
}

func TestTimeUnit(t *testing.T) {
	expect(t, TimeUnit(match.Day).String(), "1s")
	expect(t, TimeUnit(match.Day+1).String(), "1h0m0s")
}
