package coach

import (
	"fmt"
	"maps"
	"slices"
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

func TestAFailedPuzzleComesBackAfterOthers(t *testing.T) {
	var progress Progress
	var met []int
	latest := ""
	for try := range 7 {
		index := progress.Next(latest)
		met = append(met, index)
		latest = progress.All()[index].ID
		progress.Note(latest, try != 1)
	}

	if want := []int{0, 1, 2, 3, 4, 1, 5}; !slices.Equal(met, want) {
		t.Errorf("met %v, want %v", met, want)
	}
}

func TestWhichPuzzleIsNext(t *testing.T) {
	const (
		attempts = 10
		untried  = -1
		dueNow   = attempts
		dueLater = attempts + 1
	)
	all := Progress{}.All()

	tests := []struct {
		name string
		// unsolved has, by index, the puzzles that are not solved.
		unsolved    map[int]int
		after, want int
	}{
		{"one that is due comes before a new one", map[int]int{6: untried, 2: dueNow}, 5, 2},
		{"a new one comes before one that is not yet due", map[int]int{6: dueLater, 2: untried}, 5, 2},
		{"new ones go on from the latest", map[int]int{4: untried, 8: untried, 9: untried}, 5, 8},
		{"with none new, one comes back early", map[int]int{2: dueLater}, 5, 2},
		{"the latest is not repeated", map[int]int{5: dueNow}, 5, 6},
		{"with all solved, the list goes round", nil, len(all) - 1, 0},
	}
	for _, test := range tests {
		progress := Progress{Attempts: attempts, Due: map[string]int{}}
		for i, puzzle := range all {
			if due := test.unsolved[i]; due != untried {
				progress.Due[puzzle.ID] = due
			}
		}

		if got := progress.Next(all[test.after].ID); got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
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

func TestOwnPuzzlesComeBetweenTheLessonsAndTheRest(t *testing.T) {
	all := Progress{Own: []Puzzle{{ID: "own-a"}, {ID: "own-b"}}}.All()
	lessons := len(Lessons())

	tests := []struct {
		index  int
		source Source
		place  Place
	}{
		{0, Lesson, Place{Number: 1, Count: lessons}},
		{lessons - 1, Lesson, Place{Number: lessons, Count: lessons}},
		{lessons, OwnGame, Place{Number: 1, Count: 2}},
		{lessons + 1, OwnGame, Place{Number: 2, Count: 2}},
		{lessons + 2, Composed, Place{Number: 1, Count: len(Puzzles())}},
	}
	for _, test := range tests {
		source := all[test.index].Source()
		place := PlaceOf(all, test.index)
		if source != test.source || place != test.place {
			t.Errorf("got %v and %+v, want %+v", source, place, test)
		}
	}
}
