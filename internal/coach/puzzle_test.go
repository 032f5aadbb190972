package coach

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/solver"
)

func TestThePuzzlesAreAsWritten(t *testing.T) {
	all := Progress{}.All()
	seen := map[string]bool{}

	for i, line := range slices.Collect(strings.Lines(lessonTable + puzzleTable)) {
		fields := strings.Split(strings.TrimSuffix(line, "\n"), "\t")
		puzzle := all[i]

		read := []string{puzzle.ID, string(puzzle.Goal), strconv.Itoa(puzzle.WinIn), puzzle.Title + puzzle.Text}
		written := []string{fields[0], fields[2], fields[3], strings.Join(fields[6:], "")}
		if !slices.Equal(read, written) || puzzle.MinChance != 1 {
			t.Errorf("%q is read as %+v", line, puzzle)
		}
		if puzzle.Solutions == nil || !slices.Equal(puzzle.Solutions, gametest.Squares(t, fields[4])) {
			t.Errorf("%s has the solutions %v", puzzle.ID, puzzle.Solutions)
		}
		if puzzle.Game != gametest.Game(t, fields[1], fields[5]) || puzzle.Game.Over() {
			t.Errorf("%s has the moves %v", puzzle.ID, puzzle.Game.Moves())
		}

		if seen[puzzle.ID] {
			t.Errorf("%s is there twice", puzzle.ID)
		}
		seen[puzzle.ID] = true
	}
}

func TestThePuzzlesAreManyAndRise(t *testing.T) {
	var wins, defences, longest int
	for _, puzzle := range Puzzles() {
		if puzzle.Goal == Defend {
			defences++
			continue
		}

		wins++
		if puzzle.WinIn < longest {
			t.Errorf("%s is out of order", puzzle.ID)
		}
		longest = max(longest, puzzle.WinIn)
	}

	if wins+defences < 200 || wins < 120 || defences < 10 || longest < 8 {
		t.Errorf("%d wins, %d defences, the longest %d", wins, defences, longest)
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

func TestASampleOfPuzzlesIsProvedAgain(t *testing.T) {
	skipIfShort(t)
	const sample = 30
	order := rand.New(rand.NewPCG(1, 2)).Perm(len(Puzzles()))

	for _, i := range order[:sample] {
		puzzle := Puzzles()[i]
		prover := solver.New(puzzle.Game)

		if puzzle.Goal == Defend {
			if !slices.Equal(prover.Defences(), puzzle.Solutions) {
				t.Errorf("%s: other moves than %v hold", puzzle.ID, puzzle.Solutions)
			}
			continue
		}
		for _, move := range puzzle.Solutions {
			if !prover.Proves(move, puzzle.WinIn) {
				t.Errorf("%s: %v is not proved", puzzle.ID, move)
			}
		}
	}
}

func TestTheSolverRefusesWhatIsNoWin(t *testing.T) {
	skipIfShort(t)
	winsByJ8 := map[string]bool{
		"h8 a1 i8 a15 j9 o1 j10 o15": true,
		"h8 a1 i8 a2 j9 a3 j10 a4":   false,
		"h8 g8 i8 a15 j9 o1 j10 o15": false,
	}
	for moves, want := range winsByJ8 {
		if solver.New(gametest.Game(t, "15", moves)).Proves(gametest.Square(t, "j8"), 3) != want {
			t.Errorf("%s: want %v", moves, want)
		}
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
