package coach

import (
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/solver"
	"tictactoe/rules"
)

var everyPuzzle = flag.Bool("every-puzzle", false, "prove all the puzzles again, and not a sample")

func TestThePuzzlesAreAsWritten(t *testing.T) {
	all := slices.Concat(Lessons(), Puzzles())
	lines := slices.Collect(strings.Lines(lessonTable + puzzleTable))
	if len(all) != len(lines) {
		_, err := ParsePuzzles(lessonTable + puzzleTable)
		t.Fatalf("%d lines give %d puzzles: %v", len(lines), len(all), err)
	}

	seen := map[string]bool{}
	for i, puzzle := range all {
		row := puzzle.TableRow()
		if puzzle.Source() == Lesson {
			row = strings.TrimSuffix(row, "\n") + "\t" + puzzle.Title + "\t" + puzzle.Text + "\n"
		}
		if row != lines[i] || puzzle.MinChance != 1 || puzzle.Game.Over() {
			t.Errorf("%q is read as %q", lines[i], row)
		}

		rated := puzzle.Rating >= 350 && puzzle.Rating <= 2200 && puzzle.Rating%10 == 0
		if rated != (puzzle.Source() == Composed) {
			t.Errorf("%s has the rating %d", puzzle.ID, puzzle.Rating)
		}

		if seen[puzzle.ID] {
			t.Errorf("%s is there twice", puzzle.ID)
		}
		seen[puzzle.ID] = true
	}
}

func TestAFaultyRowIsRefusedByItsLine(t *testing.T) {
	const sound = "id\t15\trenju\twin\t2\topen-four\t600\tA1\tH8 H9\n"
	faults := [][2]string{
		{"\t15", ""}, {"15", "99"}, {"renju", "go"}, {"\t2", "\ttwo"},
		{"600", "hard"}, {"A1", ""}, {"A1", "A1 ?"}, {"H9", "?"}, {"H9", "H8"},
	}
	for _, fault := range faults {
		_, err := ParsePuzzles(sound + strings.Replace(sound, fault[0], fault[1], 1))
		if err == nil || !strings.HasPrefix(err.Error(), "line 2: ") {
			t.Errorf("%q for %q: got the error %v", fault[1], fault[0], err)
		}
	}
}

func BenchmarkParsePuzzles(b *testing.B) {
	for b.Loop() {
		builtIn(puzzleTable)
	}
}

func TestThereArePuzzlesOfEveryKind(t *testing.T) {
	counts := map[string]int{}
	for _, puzzle := range Puzzles() {
		set := puzzle.Game.Variant().Rules().String()
		goal := string(puzzle.Goal)
		theme := string(puzzle.Theme)
		for _, kind := range []string{"all", set, goal, theme, set + " " + goal} {
			counts[kind]++
		}
	}

	fewest := map[string]int{
		"all": 1000, "defend": 200, "exact": 100, "renju": 100,
		"exact defend": 20, "renju defend": 20,
	}
	for _, theme := range Themes() {
		fewest[string(theme)] = 20
	}
	fewest[string(ForbiddenPoint)] = 40
	delete(fewest, string(Fork)) // only a lesson is at 3x3

	for kind, want := range fewest {
		if counts[kind] < want {
			t.Errorf("%s: %d puzzles, want %d", kind, counts[kind], want)
		}
	}
}

// Saved progress goes by IDs, so the way that they are made must not change.
func TestAPuzzlesIDComesFromItsPosition(t *testing.T) {
	for _, puzzle := range Puzzles() {
		if got := PuzzleID(puzzle.Goal, puzzle.Game); got != puzzle.ID {
			t.Errorf("%s would be named %s", puzzle.ID, got)
		}
	}
}

// sampleOfPuzzles draws a puzzle of each goal and theme under each rule set.
// It leaves out the defences on all but sparse boards, which are slow to prove.
func sampleOfPuzzles() []Puzzle {
	const sparse = 12
	if *everyPuzzle {
		return Puzzles()
	}

	type kind struct {
		set   rules.RuleSet
		goal  Goal
		theme Theme
	}
	drawn := map[kind]bool{}

	var sample []Puzzle
	for _, i := range rand.New(rand.NewPCG(1, 2)).Perm(len(Puzzles())) {
		puzzle := Puzzles()[i]
		if puzzle.Goal == Defend && puzzle.Game.Len() > sparse {
			continue
		}

		k := kind{set: puzzle.Game.Variant().Rules(), goal: puzzle.Goal, theme: puzzle.Theme}
		if !drawn[k] {
			sample = append(sample, puzzle)
		}
		drawn[k] = true
	}
	return sample
}

func TestTheSolverProvesThePuzzlesAgain(t *testing.T) {
	skipIfShort(t)
	for _, puzzle := range sampleOfPuzzles() {
		if puzzle.Goal == Defend {
			defences := solver.New(puzzle.Game).Defences()
			if len(defences) != 1 || !slices.Equal(defences, puzzle.Solutions) {
				t.Errorf("%s: %v hold, and not %v", puzzle.ID, defences, puzzle.Solutions)
			}
			continue
		}

		for _, move := range puzzle.Solutions {
			if !solver.New(puzzle.Game).Proves(move, puzzle.WinIn) {
				t.Errorf("%s: %v is not proved", puzzle.ID, move)
			}
		}
	}
}

func TestThePuzzlesPlayThroughToTheirEnd(t *testing.T) {
	skipIfShort(t)
	pool := NewPool(1)
	for _, puzzle := range sampleOfPuzzles() {
		for _, first := range puzzle.Solutions {
			end := playThrough(t, pool, puzzle, first)
			won := end.Outcome().Winner() == puzzle.Game.Turn()
			if won != (puzzle.Goal == Win) {
				t.Errorf("%s: %v ends in %v", puzzle.ID, first, end.Moves())
			}
		}
	}
}

// playThrough plays a first move and then every hint, and fails the test unless each of them holds.
func playThrough(t *testing.T, pool *Pool, puzzle Puzzle, first rules.Square) rules.Game {
	game := gametest.Play(t, puzzle.Game, first)
	for {
		ruling := pool.Judge(t.Context(), puzzle, game)
		if !ruling.Holds {
			t.Errorf("%s: %v is refused", puzzle.ID, game.Moves()[puzzle.Game.Len():])
		}
		if !ruling.Holds || ruling.Line == nil {
			return game
		}

		game = gametest.Play(t, game, ruling.Line[0])
		game = gametest.Play(t, game, pool.Clue(t.Context(), puzzle, game).Square)
	}
}

func TestASecondTryAsksForTheWinOrForNoMistake(t *testing.T) {
	position := gametest.Game(t, "15", "h8") // X is to move
	better := gametest.Squares(t, "i9")

	win := Retry(position, Assessment{Result: engine.Result{Move: better[0], WinIn: 3}})
	if win.Goal != Win || win.WinIn != 3 {
		t.Errorf("got %+v", win)
	}

	defence := Retry(position, Assessment{Chance: 0.3, Result: engine.Result{Move: better[0]}})
	if defence.Goal != Defend || math.Abs(defence.MinChance-0.48) > 1e-9 {
		t.Errorf("got %+v", defence)
	}

	for _, puzzle := range []Puzzle{win, defence} {
		if puzzle.Game != position || !slices.Equal(puzzle.Solutions, better) || puzzle.Source() != SecondTry {
			t.Errorf("got %+v", puzzle)
		}
	}
}
