package rules_test

import (
	"math/rand/v2"
	"testing"

	"tictactoe/rules"
)

// playAll tries each square in turn, and skips those that are refused.
func playAll(variant rules.Variant, squares []rules.Square) rules.Game {
	game := rules.New(variant)
	for _, square := range squares {
		game, _ = game.Play(square)
	}
	return game
}

// middleGame returns 80 random moves on 15x15.
func middleGame() []rules.Square {
	return shuffledSquares(rand.New(rand.NewPCG(1, 2)), rules.Standard())[:80]
}

func BenchmarkPlay(b *testing.B) {
	moves := middleGame()
	for _, set := range []rules.RuleSet{rules.Freestyle, rules.Renju} {
		b.Run(set.String(), func(b *testing.B) {
			for b.Loop() {
				playAll(rules.Standard().WithRules(set), moves)
			}
		})
	}
}

func BenchmarkForbidden(b *testing.B) {
	game := playAll(rules.Standard().WithRules(rules.Renju), middleGame())
	if game.Turn() != rules.O {
		b.Fatal("only O has forbidden squares")
	}
	for b.Loop() {
		game.Forbidden()
	}
}
