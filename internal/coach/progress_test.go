package coach

import (
	"fmt"
	"maps"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
)

func TestTheLatestFirstTryCounts(t *testing.T) {
	var progress Progress
	progress.Note("relapsed", true)
	progress.Note("mended", false)
	progress.Note("relapsed", false)
	progress.Note("mended", true)

	want := map[string]int{"relapsed": 6, "mended": 0}
	if progress.Attempts != 4 || !maps.Equal(progress.Due, want) {
		t.Errorf("got %+v", progress)
	}
	for id, want := range map[string]bool{"relapsed": false, "mended": true, "untried": false} {
		if progress.Solved(id) != want {
			t.Errorf("%s is solved: %v", id, !want)
		}
	}
}

func TestOnlyThePlayersOwnErrorsBecomePuzzlesAndOnlyOnce(t *testing.T) {
	game := gametest.Game(t, "3", twoErrors)
	var progress Progress
	for range 2 {
		progress.Collect(reviewOf(t, NewPool(1), game, match.Guest.Sides()))
	}
	if len(progress.Own) != 1 {
		t.Fatalf("got %+v", progress.Own)
	}

	puzzle := progress.Own[0]
	if puzzle.Game != game.Rewind(5) || puzzle.WinIn != 1 || !puzzle.IsOwn() {
		t.Errorf("got %+v", puzzle)
	}
}

// reviewOfOneMove returns a finished review in which the only move is assessed as given.
func reviewOfOneMove(t *testing.T, assessment Assessment) Review {
	review := NewReview(roundOf(gametest.Game(t, "15", "h8")), match.Both)
	review.assessed = []Assessment{{}, assessment}
	return review
}

func TestOnlyProvedErrorsBecomePuzzles(t *testing.T) {
	tests := []struct {
		assessment Assessment
		want       int
	}{
		{Assessment{Verdict: MissedWin}, 1},
		{Assessment{Verdict: Blunder, OpponentWinIn: 1}, 1},
		{Assessment{Verdict: Blunder}, 0},
		{Assessment{Verdict: Mistake, OpponentWinIn: 1}, 0},
		{Assessment{OpponentWinIn: 1}, 0},
	}
	for _, test := range tests {
		var progress Progress
		progress.Collect(reviewOfOneMove(t, test.assessment))
		if len(progress.Own) != test.want {
			t.Errorf("%+v gives %d puzzles", test.assessment, len(progress.Own))
		}
	}
}

func TestTheOldestOwnPuzzleMakesWayForTheHundredAndFirst(t *testing.T) {
	for had, wantOldest := range map[int]string{99: "own-0", 100: "own-1"} {
		var progress Progress
		for i := range had {
			id := fmt.Sprint("own-", i)
			progress.Own = append(progress.Own, Puzzle{ID: id})
			progress.Note(id, true)
		}

		progress.Collect(reviewOfOneMove(t, Assessment{Verdict: MissedWin}))
		if len(progress.Own) != 100 || progress.Own[0].ID != wantOldest {
			t.Errorf("had %d: now has %d, from %s on", had, len(progress.Own), progress.Own[0].ID)
		}
		if len(progress.Due) != 99 || !progress.Solved(wantOldest) {
			t.Errorf("had %d: remembers %d tries", had, len(progress.Due))
		}
	}
}
