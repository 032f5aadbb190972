package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
)

func TestComposeWritesALineForEachPuzzle(t *testing.T) {
	out := filepath.Join(t.TempDir(), "puzzles.tsv")
	mustRun(t, "compose", "--out", out, "--max-games", "2")

	lines := slices.Collect(strings.Lines(string(readFile(t, out))))
	if len(lines) == 0 || len(lines) > 2 {
		t.Fatalf("two games gave %q", lines)
	}
	for _, line := range lines {
		fields := strings.Split(line, "\t")
		game := gametest.Game(t, fields[1], fields[5])
		if fields[0] != coach.PuzzleID(coach.Goal(fields[2]), game) {
			t.Errorf("%q has the wrong ID", line)
		}
		gametest.Play(t, game, gametest.Squares(t, fields[4])[0])
	}
}

func TestOnlyAPositionThatTeachesBecomesAPuzzle(t *testing.T) {
	const openThree = "i8 j9 k9 k8 i10 j7 i9 j10"
	c := newComposer()

	puzzle, ok := c.firstPuzzle(t.Context(), gametest.Game(t, "15", openThree+" a1"))
	want := "win-71d19e32\t15\twin\t2\tI7 I11\tI8 J9 K9 K8 I10 J7 I9 J10\n"
	if got := puzzleTable([]coach.Puzzle{puzzle}); !ok || got != want {
		t.Errorf("got %q, want %q", got, want)
	}

	for name, moves := range map[string]string{
		"nothing is forced":       "h8 h9 i9 g7",
		"a four is to be blocked": "h8 g8 i8 a15 j8 o1 k8",
		"even a pass wins":        "c8 a15 d8 o1 e8 o15 k3 h15 k4 o8 k5 h1",
	} {
		if puzzle, ok := c.puzzleAt(t.Context(), gametest.Game(t, "15", moves)); ok {
			t.Errorf("%s: got %+v", name, puzzle.Solutions)
		}
	}

	c.wanted[2] = 0
	if _, ok := c.puzzleAt(t.Context(), gametest.Game(t, "15", openThree)); ok {
		t.Error("a kind that is not wanted was composed")
	}
}

func TestADefenceHasOneSolution(t *testing.T) {
	const moves, solution = "i8 h7 i6 i7 h5 j7 k7 j6 h8 j8", "j5"
	puzzle, ok := newComposer().puzzleAt(t.Context(), gametest.Game(t, "15", moves))
	if !ok || puzzle.Goal != coach.Defend || !slices.Equal(puzzle.Solutions, gametest.Squares(t, solution)) {
		t.Errorf("got %v: %v by %v", ok, puzzle.Goal, puzzle.Solutions)
	}
}

func TestShorterWinsAndEmptierBoardsComeFirst(t *testing.T) {
	want := []coach.Puzzle{
		{Goal: coach.Win, WinIn: 2, Game: gametest.Game(t, "15", "a1 a2 a3 a4")},
		{Goal: coach.Win, WinIn: 3, Game: gametest.Game(t, "15", "a1 a2")},
		{Goal: coach.Defend, Game: gametest.Game(t, "15", "a1 a2 a3")},
		{Goal: coach.Win, WinIn: 3, Game: gametest.Game(t, "15", "a1 a2 a3 a4")},
		{Goal: coach.Defend, Game: gametest.Game(t, "15", "a1 a2")},
		{Goal: coach.Win, WinIn: 6, Game: gametest.Game(t, "15", "a1")},
	}
	got := slices.Clone(want)
	slices.Reverse(got)
	slices.SortStableFunc(got, byDifficulty)
	if puzzleTable(got) != puzzleTable(want) {
		t.Errorf("got:\n%s", puzzleTable(got))
	}
}
