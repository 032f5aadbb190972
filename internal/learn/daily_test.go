package learn

import (
	"testing"
	"time"

	"tictactoe/rules"
)

func TestADayIsTheDateWhereThePlayerIs(t *testing.T) {
	for _, hours := range []int{-12, 0, 14} {
		zone := time.FixedZone("", hours*60*60)
		early := DayOf(time.Date(2028, 2, 29, 0, 0, 0, 0, zone))
		late := DayOf(time.Date(2028, 2, 29, 23, 59, 59, 0, zone))
		if early != late || early.String() != "2028-02-29" {
			t.Errorf("at %+d hours: %v and %v", hours, early, late)
		}
	}
}

func TestNoPuzzleOfTheDayComesTwiceInTenMonths(t *testing.T) {
	seen := map[string]bool{}
	for day := range Day(300) {
		puzzle := Daily(someDay + day)
		suits := puzzle.Rating >= 800 && puzzle.Rating <= 1500 && puzzle.Game.Variant().Rules() == rules.Freestyle
		if seen[puzzle.ID] || !suits {
			t.Fatalf("day %d has %s, rated %d", day, puzzle.ID, puzzle.Rating)
		}
		seen[puzzle.ID] = true
	}
}

func TestAStreak(t *testing.T) {
	steps := []struct {
		name       string
		day        Day
		solves     bool
		days, best int
		done       bool
	}{
		{"none yet", 1, false, 0, 0, false},
		{"the first day", 1, true, 1, 1, true},
		{"twice on a day", 1, true, 1, 1, true},
		{"the next morning", 2, false, 1, 1, false},
		{"the next day", 2, true, 2, 2, true},
		{"a date that went back", 1, true, 2, 2, true},
		{"a day left out", 4, false, 0, 2, false},
		{"a new start", 4, true, 1, 2, true},
	}

	var l Learner
	for _, step := range steps {
		l.Today = someDay + step.day
		if step.solves {
			l.Log.Streak.Extend(l.Today)
		}
		if l.Streak() != step.days || l.Log.Streak.Best != step.best || l.SolvedDaily() != step.done {
			t.Errorf("%s: got %d of %+v", step.name, l.Streak(), l.Log.Streak)
		}
	}
}
