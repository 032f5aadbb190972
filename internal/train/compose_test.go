package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

const (
	openThree    = "I8 J9 K9 K8 I10 J7 I9 J10"
	openThreeRow = "win-71d19e32\t15\tfreestyle\twin\t2\topen-four\t610\tI7 I11\t" + openThree + "\n"
)

// tableIn returns a file that holds a table.
func tableIn(t *testing.T, table string) string {
	path := filepath.Join(t.TempDir(), "puzzles.tsv")
	writeFile(t, path, []byte(table))
	return path
}

func TestComposeAddsToItsFileAndRepeatsNothing(t *testing.T) {
	skipArithmeticIfShort(t)
	out := tableIn(t, openThreeRow)
	mustRun(t, "compose", "--out", out, "--max-games", "1")

	table := string(readFile(t, out))
	puzzles, err := coach.ParsePuzzles(table)
	if err != nil || len(puzzles) < 2 || !strings.HasPrefix(table, openThreeRow) {
		t.Fatalf("got %v for:\n%s", err, table)
	}
	for _, puzzle := range puzzles {
		if puzzle.ID != coach.PuzzleID(puzzle.Goal, puzzle.Game) || puzzle.Theme == "" || puzzle.Rating == 0 {
			t.Errorf("got %q", puzzle.TableRow())
		}
	}

	mustRun(t, "compose", "--out", out, "--max-games", "1")
	if again := string(readFile(t, out)); again != table {
		t.Errorf("the same game again gave:\n%s", again)
	}
}

func TestRelabellingChangesOnlyThemesAndRatings(t *testing.T) {
	out := tableIn(t, strings.Replace(openThreeRow, "open-four\t610", "fork\t0", 1))
	mustRun(t, "compose", "--out", out, "--relabel")
	if got := string(readFile(t, out)); got != openThreeRow {
		t.Errorf("got %q", got)
	}
}

func TestAFaultyTableIsLeftAlone(t *testing.T) {
	for words, table := range map[string]string{
		"line 2":                openThreeRow + "notes\n",
		"cut short":             strings.TrimSuffix(openThreeRow, " J10\n"),
		"does not play through": strings.Replace(openThreeRow, "I7 I11", "I8", 1),
	} {
		out := tableIn(t, table)
		wantError(t, words, "compose", "--out", out, "--relabel")
		if got := string(readFile(t, out)); got != table {
			t.Errorf("%q became %q", table, got)
		}
	}
}

func TestOnlyAPositionThatTeachesBecomesAPuzzle(t *testing.T) {
	skipArithmeticIfShort(t)
	c := newComposer(nil)
	puzzles := slices.Collect(c.puzzlesIn(t.Context(), gametest.Game(t, "15", openThree+" a1")))
	if len(puzzles) != 1 || puzzles[0].TableRow() != openThreeRow {
		t.Fatalf("got %+v", puzzles)
	}

	for name, moves := range map[string]string{
		"nothing is forced":        "h8 h9 i9 g7",
		"a four on an empty board": "h8 g8 i8 a15 j8 o1 k8",
		"even a pass wins":         "c8 a15 d8 o1 e8 o15 k3 h15 k4 o8 k5 h1",
	} {
		if puzzle, ok := c.puzzleAt(t.Context(), gametest.Game(t, "15", moves)); ok {
			t.Errorf("%s: got %+v", name, puzzle.Solutions)
		}
	}

	*c.wanted.entry(puzzles[0]) = 0
	if _, ok := c.puzzleAt(t.Context(), puzzles[0].Game); ok {
		t.Error("a kind that is not wanted was composed")
	}
}

func TestADefenceHasOneSolution(t *testing.T) {
	skipArithmeticIfShort(t)
	const moves, solution = "i8 h7 i6 i7 h5 j7 k7 j6 h8 j8", "j5"
	puzzle, ok := newComposer(nil).puzzleAt(t.Context(), gametest.Game(t, "15", moves))
	if !ok || puzzle.Goal != coach.Defend || !slices.Equal(puzzle.Solutions, gametest.Squares(t, solution)) {
		t.Errorf("got %v: %v by %v", ok, puzzle.Goal, puzzle.Solutions)
	}
}

func TestATrapMustNeedItsForbiddenPoint(t *testing.T) {
	skipArithmeticIfShort(t)
	// H8 is forbidden to O. Without C3, X's four is open and wins under any rules.
	for moves, want := range map[string]bool{
		"f8 d4 g8 e5 h6 f6 h7 a15 c3": true,
		"f8 d4 g8 e5 h6 f6 h7 a15 o1": false,
	} {
		game := gametest.GameUnder(t, "15", rules.Renju, moves)
		puzzle := coach.Puzzle{Game: game, WinIn: 2, Solutions: gametest.Squares(t, "g7")}
		if turnsOnFoul(puzzle) != want {
			t.Errorf("%s: want %v", moves, want)
		}
	}
}

func TestAPositionIsKnownInEveryDisguise(t *testing.T) {
	original := patternOf(gametest.Game(t, "15", "h8 i8 j9"))
	for moves, want := range map[string]bool{
		"h8 i8 j7": true, "h8 g8 f9": true, "h8 g8 f7": true,
		"h8 h9 i10": true, "h8 h9 g10": true, "h8 h7 i6": true, "h8 h7 g6": true,
		"a1 b1 c2": true, "j9 i8 h8": true,
		"i8 h8 j9": false, "h8 i8 j10": false,
	} {
		if same := patternOf(gametest.Game(t, "15", moves)) == original; same != want {
			t.Errorf("%s: want %v", moves, want)
		}
	}
}

func TestAPuzzleCountsUnderItsRulesThemeAndLength(t *testing.T) {
	wanted := quota{
		{theme: coach.ChainOfFours, longest: 4, wanted: perRuleSet{rules.Renju: 1}},
		{theme: coach.ChainOfFours, longest: anyLength, wanted: perRuleSet{rules.Renju: 1}},
	}
	puzzle := func(set rules.RuleSet, theme coach.Theme, winIn int) coach.Puzzle {
		return coach.Puzzle{Game: gametest.GameUnder(t, "15", set, ""), Theme: theme, WinIn: winIn}
	}

	wanted.take(puzzle(rules.Renju, coach.ChainOfFours, 4))
	wanted.take(puzzle(rules.Renju, coach.ChainOfFours, 3))
	wanted.take(puzzle(rules.Exact, coach.ChainOfFours, 5))
	wanted.take(puzzle(rules.Caro, coach.ChainOfFours, 5))
	wanted.take(puzzle(rules.Renju, coach.QuietMove, 5))
	if wanted.total() != 1 || !wanted.wants(puzzle(rules.Renju, coach.ChainOfFours, 5)) {
		t.Errorf("got %+v", wanted)
	}
}

func TestEachMeasureRaisesARating(t *testing.T) {
	plain := difficulty{length: 3, rank: 1, nodes: plainNodes, marks: fewestMarks}
	for name, harden := range map[string]func(*difficulty){
		"length": func(d *difficulty) { d.length = 30 },
		"quiet":  func(d *difficulty) { d.quiet = true },
		"decoys": func(d *difficulty) { d.decoys = 10 },
		"rank":   func(d *difficulty) { d.rank = 2 },
		"nodes":  func(d *difficulty) { d.nodes = quickNodes },
		"marks":  func(d *difficulty) { d.marks = 40 },
	} {
		harder := plain
		harden(&harder)
		if harder.rating() <= plain.rating() {
			t.Errorf("%s: %d is not above %d", name, harder.rating(), plain.rating())
		}
	}
}
