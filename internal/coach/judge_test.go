package coach

import (
	"fmt"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// solve plays a first move, and then the pool's solutions for as long as the puzzle goes on.
func solve(t *testing.T, pool *Pool, puzzle Puzzle, first rules.Square) (last Ruling, moves int) {
	const giveUpAfter = 9
	game := gametest.Play(t, puzzle.Game, first)

	for moves := 1; ; moves++ {
		ruling := pool.Judge(t.Context(), puzzle, game)
		if !ruling.Holds || ruling.Line == nil || moves == giveUpAfter {
			return ruling, moves
		}

		game = gametest.Play(t, game, ruling.Line[0])
		game = gametest.Play(t, game, pool.Clue(t.Context(), puzzle, game).Square)
	}
}

func TestEachLessonTakesItsSolutionsToTheEnd(t *testing.T) {
	pool := NewPool(1)
	for _, lesson := range Lessons() {
		if got := pool.Clue(t.Context(), lesson, lesson.Game).Square; got != lesson.Solutions[0] {
			t.Errorf("%s: the solution is given as %v", lesson.ID, got)
		}

		for _, first := range lesson.Solutions {
			ruling, moves := solve(t, pool, lesson, first)
			if !ruling.Holds || moves != max(lesson.WinIn, 1) {
				t.Errorf("%s: %v gives %+v after %d moves", lesson.ID, first, ruling, moves)
			}
		}
	}
}

func TestEachLessonRefutesACorner(t *testing.T) {
	skipIfShort(t)
	pool := NewPool(1)
	for _, lesson := range Lessons() {
		corner := rules.Square{Row: 1, Column: lesson.Game.Variant().Columns()}
		ruling := pool.Judge(t.Context(), lesson, gametest.Play(t, lesson.Game, corner))
		if ruling.Holds || ruling.Line == nil {
			t.Errorf("%s: the corner gives %+v", lesson.ID, ruling)
		}
	}
}

func TestPuttingOffAFiveIsNoSolution(t *testing.T) {
	puzzle := Puzzle{Game: gametest.Game(t, "15", "h8 a1 i8 a3 j8 a5 k8 a7"), Goal: Win, WinIn: 1}
	game := gametest.Play(t, puzzle.Game, gametest.Square(t, "o15"))
	if ruling := NewPool(1).Judge(t.Context(), puzzle, game); ruling.Holds {
		t.Errorf("got %+v", ruling)
	}
}

// Classic is solved exactly, so these rulings do not depend on the engine's weights.
func TestRulings(t *testing.T) {
	var (
		// X wins in 3 by a1, and only draws by b3.
		winInThree = gametest.Game(t, "3", "b2 b1")
		// O holds by an edge, and loses by a corner.
		facingFork = gametest.Game(t, "3", "a1 b2 c3")
		lastSquare = gametest.Game(t, "3", "a1 c1 b1 a2 c2 b2 a3 b3")
	)
	win := func(game rules.Game, winIn int, title, solutions string) Puzzle {
		return Puzzle{Game: game, Goal: Win, WinIn: winIn, Title: title, Solutions: gametest.Squares(t, solutions)}
	}
	defend := func(game rules.Game, minChance float64, solutions string) Puzzle {
		return Puzzle{Game: game, Goal: Defend, MinChance: minChance, Solutions: gametest.Squares(t, solutions)}
	}

	tests := []struct {
		name   string
		puzzle Puzzle
		moves  string
		// want is whether it holds, the line, the solver's win in and their loss in.
		want string
	}{
		{"a win that was not listed", win(winInThree, 3, "", "c1"), "a1", "{true [C3] 2 0}"},
		{"a move that only draws", win(winInThree, 3, "", "c1"), "b3", "{false [A1] 0 0}"},
		{"a listed move is trusted", win(winInThree, 3, "", "b3"), "b3", "{true [A1] 0 0}"},
		{"but only as the first", win(winInThree, 3, "", "b3"), "a1 c3 b3", "{false [C1] 0 0}"},
		{"a slower win", win(winInThree, 2, "", "c1"), "a1", "{true [C3] 2 0}"},
		{"a slower win in a lesson", win(winInThree, 2, "Lesson", "c1"), "a1", "{false [C3] 2 0}"},
		{"a lesson won in time", win(winInThree, 3, "Lesson", "c1"), "a1 c3 a2", "{true [C1] 1 0}"},
		{"a lesson won too late", win(winInThree, 2, "Lesson", "c1"), "a1 c3 a2", "{false [C1] 1 0}"},
		{"the winning move", win(winInThree, 3, "", "c1"), "a1 c3 a2 c1 c2", "{true [] 0 0}"},
		{"a draw is no win", win(lastSquare, 1, "", ""), "c3", "{false [] 0 0}"},

		{"a draw is a defence", defend(lastSquare, 1, ""), "c3", "{true [] 0 0}"},
		{"a listed defence", defend(facingFork, 1, "b1"), "b1", "{true [] 0 0}"},
		{"a defence that keeps the chances", defend(facingFork, 0.5, "b1"), "a2", "{true [] 0 0}"},
		{"a defence that even wins", defend(winInThree, 0.9, "c1"), "a1", "{true [] 0 0}"},
		{"a defence that keeps too few", defend(facingFork, 0.51, "b1"), "a2", "{false [C2] 0 0}"},
		{"a loss is shown in full", defend(facingFork, -1, "b1"), "c1", "{false [A3 B1 A2] 0 2}"},
	}
	for _, test := range tests {
		game := gametest.Play(t, test.puzzle.Game, gametest.Squares(t, test.moves)...)
		ruling := NewPool(1).Judge(t.Context(), test.puzzle, game)
		got := fmt.Sprintf("{%t %v %d %d}", ruling.Holds, ruling.Line, ruling.WinIn, ruling.LossIn)
		if got != test.want {
			t.Errorf("%s: got %s, want %s", test.name, got, test.want)
		}
	}
}
