// Package gametest builds games for tests. Whatever cannot be read or played fails the test.
package gametest

import (
	"testing"

	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

// Game returns the freestyle or classic game of a size, such as "15" or "7x9", after moves such as "h8 i9".
func Game(tb testing.TB, size, moves string) rules.Game {
	tb.Helper()
	return GameUnder(tb, size, rules.Freestyle, moves)
}

// GameUnder is Game under any rule set.
func GameUnder(tb testing.TB, size string, set rules.RuleSet, moves string) rules.Game {
	tb.Helper()
	variant, err := rules.ParseVariant(size)
	if err != nil {
		tb.Fatalf("size %q: %v", size, err)
	}
	return Play(tb, rules.New(variant.WithRules(set)), Squares(tb, moves)...)
}

// Play returns a game after some more moves.
func Play(tb testing.TB, game rules.Game, moves ...rules.Square) rules.Game {
	tb.Helper()
	for _, move := range moves {
		next, err := game.Play(move)
		if err != nil {
			tb.Fatalf("%v after %v: %v", move, game.Moves(), err)
		}
		game = next
	}
	return game
}

// Square returns the square of a name such as "h8".
func Square(tb testing.TB, name string) rules.Square {
	tb.Helper()
	square, err := rules.ParseSquare(name)
	if err != nil {
		tb.Fatalf("square %q: %v", name, err)
	}
	return square
}

// Squares returns the squares of names such as "h8 i9", and nil for no names.
func Squares(tb testing.TB, names string) []rules.Square {
	tb.Helper()
	squares, err := movelist.Parse(names)
	if err != nil {
		tb.Fatalf("squares %q: %v", names, err)
	}
	return squares
}
