package learn

import (
	"slices"
	"testing"

	"tictactoe/internal/coach"
)

func firstTry(theme coach.Theme, rating int, outcome Outcome) Try {
	return Try{Puzzle: coach.Puzzle{ID: "a", Theme: theme, Rating: rating}, Outcome: outcome, First: true}
}

func TestWhatATryDoesToTheRating(t *testing.T) {
	tests := []struct {
		rated, puzzle int
		outcome       Outcome
		want          int
	}{
		{0, 600, Unaided, 720},
		{0, 600, Nudged, 600},
		{0, 600, Missed, 480},
		{0, 600, Skipped, 600},
		{0, 1000, Missed, 578},
		{1, 600, Unaided, 708},
		{50, 600, Unaided, 616},
		{0, 0, Unaided, 600}, // a lesson
	}
	for _, test := range tests {
		log := Log{Rated: test.rated}
		log.Note(firstTry(coach.OpenFour, test.puzzle, test.outcome))
		if log.Rating() != test.want {
			t.Errorf("%+v: got %d", test, log.Rating())
		}
	}
}

func TestALongRunOfMissesIsBounded(t *testing.T) {
	var log Log
	for range 150 {
		log.Note(firstTry(coach.OpenFour, 100, Missed))
	}

	trend := log.Trend()
	if log.Rating() != 400 || log.Rated != 150 || len(log.Tries) != 100 || trend.Tries() != 30 || trend.Change() != 0 {
		t.Errorf("rated %d by %d tries, of which %d are kept: %v", log.Rating(), log.Rated, len(log.Tries), trend)
	}
}

func TestATrendBeginsAtTheFirstRating(t *testing.T) {
	var log Log
	if log.Trend() != nil {
		t.Errorf("a newcomer has %v", log.Trend())
	}

	log.Note(firstTry(coach.OpenFour, 600, Unaided))
	if got := log.Trend(); !slices.Equal(got, Trend{600, 720}) || got.Change() != 120 {
		t.Errorf("got %v", got)
	}
}

func TestTheIdeaThatIsMissedMost(t *testing.T) {
	var log Log
	steps := []struct {
		theme   coach.Theme
		outcome Outcome
		want    Tally
	}{
		{coach.OpenFour, Nudged, Tally{}},
		{coach.OpenFour, Missed, Tally{Theme: coach.OpenFour, Tries: 2, Misses: 1}},
		{coach.QuietMove, Missed, Tally{Theme: coach.QuietMove, Tries: 1, Misses: 1}},
		{coach.QuietMove, Unaided, Tally{Theme: coach.OpenFour, Tries: 2, Misses: 1}},
		{coach.QuietMove, Missed, Tally{Theme: coach.QuietMove, Tries: 3, Misses: 2}},
	}
	for i, step := range steps {
		log.Note(firstTry(step.theme, 600, step.outcome))
		if got, ok := log.MostMissed(); got != step.want || ok != (i > 0) {
			t.Errorf("after step %d: %+v", i, got)
		}
	}
}
