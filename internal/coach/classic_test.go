package coach

import (
	"fmt"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// minimax is a plain search over package rules, to check the one on bits. It
// holds each position's value for the side to move: 1, 0 or -1.
type minimax struct {
	values    map[[9]rules.Mark]int
	positions []rules.Game
}

func (m *minimax) value(game rules.Game) int {
	var key [9]rules.Mark
	for i, square := range slices.Collect(game.Variant().Squares()) {
		key[i] = game.At(square)
	}
	if known, ok := m.values[key]; ok {
		return known
	}

	best := -1
	if game.Outcome().Draw() {
		best = 0
	}
	for square := range game.Variant().Squares() {
		if next, err := game.Play(square); err == nil {
			best = max(best, -m.value(next))
		}
	}

	m.values[key] = best
	m.positions = append(m.positions, game)
	return best
}

// Every move that Hard may draw, in every position that can arise, must keep the best result there is.
func TestHardIsPerfectAtClassic(t *testing.T) {
	judge := minimax{values: map[[9]rules.Mark]int{}}
	if judge.value(rules.Game{}) != 0 || len(judge.positions) != 5478 {
		t.Fatalf("judged %d positions", len(judge.positions))
	}

	for _, game := range judge.positions {
		if game.Over() {
			continue
		}
		for _, move := range classicChoices(game, Hard, nil) {
			if got := -judge.value(gametest.Play(t, game, move)); got != judge.value(game) {
				t.Errorf("after %v, %v gets %d where %d was to be had", game.Moves(), move, got, judge.value(game))
			}
		}
	}
}

func TestTheLowerLevelsAtClassicErrAtTheirRates(t *testing.T) {
	tests := []struct {
		level        Level
		moves, holds string
		least, most  int
	}{
		// One time in three Easy does not see the threat, and then 5 moves of 6 lose.
		{Easy, "a1 b2 b1", "c1", 140, 195},
		{Medium, "a1 b2 b1", "c1", 0, 0},
		// Easy never sees the fork and Medium half the time. Unseen, 2 moves of 6 allow it.
		{Easy, "a1 b2 c3", "b1 a2 c2 b3", 170, 230},
		{Medium, "a1 b2 c3", "b1 a2 c2 b3", 75, 125},
	}
	pool := NewPool(1)
	for _, test := range tests {
		game := gametest.Game(t, "3", test.moves)
		holds := gametest.Squares(t, test.holds)

		errors := 0
		for seed := range uint64(600) {
			if !slices.Contains(holds, reply(t, pool, game, test.level, seed)) {
				errors++
			}
		}
		if errors < test.least || errors > test.most {
			t.Errorf("after %s, %s erred %d times in 600", test.moves, test.level, errors)
		}
	}
}

func TestClassicIsSolved(t *testing.T) {
	tests := []struct{ moves, excluded, want string }{
		{"", "", "[B2], win in 0, loss in 0"},
		{"", "b2", "[A1], win in 0, loss in 0"},
		{"a1 a2 b1 b2", "", "[C1], win in 1, loss in 0"},
		{"b2 b1 a1 c3", "", "[A2 C1 C2], win in 2, loss in 0"},
		{"b2 b1 a1", "", "[C3 A2 C1 C2], win in 0, loss in 2"},
		{"b2 b1 a1", "c3", "[C1 C3], win in 0, loss in 1"},
		{"a1 c1 b1 a2 c2 b2 a3 b3", "c3", "[], win in 0, loss in 0"},
	}
	for _, test := range tests {
		result := solveClassic(gametest.Game(t, "3", test.moves), gametest.Squares(t, test.excluded))
		got := fmt.Sprintf("%v, win in %d, loss in %d", result.Line, result.WinIn, result.LossIn)
		if got != test.want {
			t.Errorf("%q without %q: got %s, want %s", test.moves, test.excluded, got, test.want)
		}
	}
}

func TestThePuzzlesAt3x3HaveTheirThemesAndAllTheirSolutions(t *testing.T) {
	if len(ClassicPuzzles()) != 24 {
		t.Fatalf("%d are read", len(ClassicPuzzles()))
	}

	const wholeGame = 9
	for _, puzzle := range ClassicPuzzles() {
		best, _ := bestClassicMoves(puzzle.Game, wholeGame, nil)
		theme := ThemeOfDefence(puzzle.Game, best[0])
		if puzzle.Goal == Win {
			theme = ThemeOfWin(puzzle.Game, best[:1])
		}

		solved := solveClassic(puzzle.Game, nil)
		sound := solved.WinIn == puzzle.WinIn && solved.LossIn == 0 && slices.Equal(best, puzzle.Solutions)
		if !sound || theme != puzzle.Theme || puzzle.Source() != Classic {
			t.Errorf("%s is on %s, and won in %d by %v", puzzle.ID, theme, solved.WinIn, best)
		}
	}
}
