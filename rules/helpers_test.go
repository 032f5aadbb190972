package rules_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

// step is the difference between adjacent squares of a line.
type step struct{ down, right int }

var steps = []step{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// along returns the square n steps from another.
func along(s rules.Square, step step, n int) rules.Square {
	return rules.Square{Row: s.Row + n*step.down, Column: s.Column + n*step.right}
}

func squareOf(t *testing.T, name string) rules.Square {
	t.Helper()
	square, err := rules.ParseSquare(name)
	if err != nil {
		t.Fatalf("%q: %v", name, err)
	}
	return square
}

func squaresOf(t *testing.T, names string) []rules.Square {
	t.Helper()
	var squares []rules.Square
	for name := range strings.FieldsSeq(names) {
		squares = append(squares, squareOf(t, name))
	}
	return squares
}

func expectSquares(t *testing.T, what string, got []rules.Square, want string) {
	t.Helper()
	if !slices.Equal(got, squaresOf(t, want)) {
		t.Errorf("%s: got %v, want [%s]", what, got, want)
	}
}

func variantOf(t *testing.T, size string) rules.Variant {
	t.Helper()
	variant, err := rules.ParseVariant(size)
	if err != nil {
		t.Fatalf("%q: %v", size, err)
	}
	return variant
}

// play returns the game after some moves on an empty board.
func play(t *testing.T, size, moves string) rules.Game {
	t.Helper()
	game := rules.New(variantOf(t, size))
	for _, square := range squaresOf(t, moves) {
		game = mustPlay(t, game, square)
	}
	return game
}

// mustPlay is no t.Helper, which would be most of the cost of the exhaustive tests.
func mustPlay(t *testing.T, game rules.Game, square rules.Square) rules.Game {
	next, err := game.Play(square)
	if err != nil {
		t.Fatalf("%v after %v: %v", square, game.Moves(), err)
	}
	return next
}

func mustSetUp(t *testing.T, variant rules.Variant, setup rules.Setup) rules.Game {
	t.Helper()
	game, err := rules.NewFrom(variant, setup)
	if err != nil {
		t.Fatalf("%v: %v", setup, err)
	}
	return game
}

// standardPosition returns a position on 15x15 with O to move.
func standardPosition(t *testing.T, set rules.RuleSet, o, x string) rules.Game {
	t.Helper()
	setup := rules.Setup{O: squaresOf(t, o), X: squaresOf(t, x), Turn: rules.O}
	return mustSetUp(t, rules.Standard().WithRules(set), setup)
}

// drawnPosition reads a board drawn as rows of O, X and dots.
func drawnPosition(t *testing.T, set rules.RuleSet, turn rules.Mark, drawing string) rules.Game {
	t.Helper()
	marks := map[rune]rules.Mark{'O': rules.O, 'X': rules.X, '.': rules.None}
	rows := strings.Fields(drawing)
	setup := rules.Setup{Turn: turn}
	for y, row := range rows {
		for x, letter := range row {
			setup = setup.With(rules.Square{Row: y + 1, Column: x + 1}, marks[letter])
		}
	}

	variant, err := rules.NewVariant(len(rows), len(rows[0]))
	if err != nil {
		t.Fatal(err)
	}
	return mustSetUp(t, variant.WithRules(set), setup)
}

// randomBoard returns five in a row with each side from least to most.
func randomBoard(random *rand.Rand, least, most int) rules.Variant {
	rows := least + random.IntN(most-least+1)
	columns := least + random.IntN(most-least+1)
	variant, _ := rules.FiveInARow(rows, columns)
	return variant
}

func shuffledSquares(random *rand.Rand, variant rules.Variant) []rules.Square {
	squares := slices.Collect(variant.Squares())
	random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return squares
}
