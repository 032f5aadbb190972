package engine

import (
	"math/rand/v2"
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func boardOf(game rules.Game) *board {
	b := new(board)
	b.setUp(game.Variant(), game.Position(), nil)
	return b
}

func TestTheBoardAgreesWithTheRulesAndUndoesExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	played, fresh := new(thread), new(thread)
	for i := range 40 {
		variant, _ := rules.FiveInARow(5+random.IntN(5), 5+random.IntN(8))
		game := rules.New(variant.WithRules(rules.RuleSets()[i%4]))
		played.setUp(game.Variant(), game.Position())
		b := &played.board
		start := *b

		for !game.Over() {
			fresh.setUp(game.Variant(), game.Position())
			sameScore := fresh.evaluator.evaluate(&fresh.board) == played.evaluator.evaluate(b)
			if !sameScore || fresh.board.key() != b.key() {
				t.Fatalf("%v %v: the order of the stones matters", variant, game.Moves())
			}
			checkFivesAndFouls(t, b, game)
			checkCellsAndCounts(t, b)

			game = playPuttingOffFives(game, random)
			if !game.Over() {
				foreseen := b.keyAfter(pointOf(game.Last()))
				b.play(pointOf(game.Last()))
				if b.key() != foreseen {
					t.Fatalf("%v %v: the key was foreseen wrongly", variant, game.Moves())
				}
			}
		}

		for b.ply > 0 {
			b.undo()
		}
		sameVacancies := b.vacant == start.vacant && b.vacantCount == start.vacantCount
		if b.cells != start.cells || b.lines != start.lines || b.summary != start.summary || !sameVacancies {
			t.Fatalf("%v %v: undo left something behind", variant, game.Moves())
		}
	}
}

// checkCellsAndCounts compares what the moves have kept up to date with what the lines say.
func checkCellsAndCounts(t *testing.T, b *board) {
	t.Helper()
	kept := b.cells
	b.resetCells()
	if b.cells != kept {
		t.Fatal("the cells do not agree with the lines")
	}

	for s := range sides {
		var counts [threatSlots]int16
		for p := range b.vacant.all() {
			counts[b.threat(p, s)]++
		}
		if !slices.Equal(counts[leastCounted:], b.counts[s][leastCounted:]) {
			t.Fatalf("side %d has the threats %v, but %v are counted", s, counts, b.counts[s])
		}
	}
}

func checkFivesAndFouls(t *testing.T, b *board, game rules.Game) {
	t.Helper()
	for square := range game.Variant().Squares() {
		if game.At(square) != rules.None {
			continue
		}
		p := pointOf(square)
		next, err := game.Play(square)
		wins := next.Outcome().Winner() != rules.None
		refused := err != nil
		if wins != (b.threat(p, b.turn) == MakesFive) || refused != b.isForbidden(p) {
			t.Fatalf("%v %v %v: wrong about %v", game.Variant(), game.Variant().Rules(), game.Moves(), square)
		}
	}
}

// playPuttingOffFives plays at random, but wins only if it must, so that crowded boards with long lines arise.
func playPuttingOffFives(game rules.Game, random *rand.Rand) rules.Game {
	var quiet, winning []rules.Game
	for square := range game.Variant().Squares() {
		next, err := game.Play(square)
		if err != nil {
			continue
		}
		if next.Outcome().Winner() == rules.None {
			quiet = append(quiet, next)
		} else {
			winning = append(winning, next)
		}
	}
	if len(quiet) == 0 {
		return winning[0]
	}
	return quiet[random.IntN(len(quiet))]
}

func TestAKeyTellsTheBoardTheRulesAndTheTurn(t *testing.T) {
	stone := []rules.Square{gametest.Square(t, "c3")}
	seen := map[uint64]bool{}
	for _, size := range []string{"15", "15x20", "20x15"} {
		for _, set := range rules.RuleSets() {
			variant := gametest.GameUnder(t, size, set, "").Variant()
			positions := []rules.Setup{
				{O: stone, Turn: rules.X},
				{O: stone, Turn: rules.O},
				{X: stone, Turn: rules.O},
			}
			for _, position := range positions {
				b := new(board)
				b.setUp(variant, position, nil)
				if seen[b.key()] {
					t.Errorf("%s %v %+v has the key of another", size, set, position)
				}
				seen[b.key()] = true
			}
		}
	}
}
