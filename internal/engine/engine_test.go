package engine

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"tictactoe/rules"
)

func gameOf(tb testing.TB, size, moves string) rules.Game {
	tb.Helper()
	variant, err := rules.ParseVariant(size)
	game := rules.New(variant)
	for name := range strings.FieldsSeq(moves) {
		if square, _ := rules.ParseSquare(name); err == nil {
			game, err = game.Play(square)
		}
	}
	if err != nil {
		tb.Fatal(err)
	}
	return game
}

func mustPlay(tb testing.TB, game rules.Game, move rules.Square) rules.Game {
	tb.Helper()
	next, err := game.Play(move)
	if err != nil {
		tb.Fatalf("%v after %v: %v", move, game.Moves(), err)
	}
	return next
}

const middleGame = "h8 h7 j6 i7 h5 j7 g7 k7 l7 k5"

func TestShapes(t *testing.T) {
	prepare()
	// * is the square to play, o a stone of one's own, and x a blocked square.
	for picture, want := range map[string]shape{
		"oooo*....": five, "xooo*oo..": five, ".ooo*....": openFour, "o.oo*.o..": openFour, "o.oo*x...": four, "xooo*....": four, "xxx.*ooo.": openFour,
		"..oo*....": wideOpenThree, ".oo.*....": openThree, "x.oo*.x..": three, ".xoo*....": three,
		"...o*....": widestOpenTwo, "..xo*....": two, "....*....": openOne, "...x*....": one, "..x.*ox..": dead,
	} {
		var l line
		for i, square := range picture {
			switch square {
			case 'o':
				l |= neighbourBit(i - reach)
			case 'x':
				l |= neighbourBit(i-reach) << 8
			}
		}
		if got := shapeOf(l, 0); got != want || shapeOf(l>>8|l<<8, 1) != want {
			t.Errorf("%s is shape %d, want %d", picture, got, want)
		}
	}
}

func TestTheBoardAgreesWithTheRulesAndUndoesExactly(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	b, fresh := new(board), new(board)
	for range 20 {
		variant, _ := rules.FiveInARow(5+random.IntN(8), 5+random.IntN(16))
		game, squares := rules.New(variant), slices.Collect(variant.Squares())
		random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
		b.setUp(positionOf(game))
		start, cells := b.summary, b.cells
		for !game.Over() && b.ply < maxPly {
			fresh.setUp(positionOf(game))
			if fresh.evaluate() != b.evaluate() || fresh.forcing[0] != b.forcing[b.turn] {
				t.Fatalf("%v %v: the order of the stones matters", variant, game.Moves())
			}
			for _, square := range squares[game.Len():] {
				wins := mustPlay(t, game, square).Outcome().Winner() != rules.None
				if wins != (b.threat(pointOf(square), b.turn) == makesFive) {
					t.Fatalf("%v %v: wrong about a five at %v", variant, game.Moves(), square)
				}
			}
			b.play(pointOf(squares[game.Len()]))
			game = mustPlay(t, game, squares[game.Len()])
		}
		for b.ply > 0 {
			b.undo()
		}
		if b.summary != start || b.cells != cells {
			t.Fatalf("%v %v: undo left something behind", variant, game.Moves())
		}
	}
}

func TestTheSearchDoesNotAllocate(t *testing.T) {
	e, position := New(1<<18), positionOf(gameOf(t, "15", middleGame))
	if n := testing.AllocsPerRun(2, func() { e.Search(t.Context(), position, Limits{Nodes: 3000}) }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestCancelling(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	game := gameOf(t, "15", middleGame)
	result := New(0).Search(ctx, positionOf(game), Limits{})
	if mustPlay(t, game, result.Move); result.Nodes > 2*checkEvery {
		t.Errorf("searched %d nodes", result.Nodes)
	}
	if _, err := NewPool(1).Move(ctx, game, 0, Opponent{Level: Hard}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestHints(t *testing.T) {
	for _, test := range []struct{ size, moves, want, reason string }{
		{"3", "a1 a2 b1 b2", "C1", "wins"},
		{"3", "a1 b2 b1", "C1", "blocks a line"},
		{"3", "a1 b1 b2 c3", "A2 A3", "makes two threats, a forced win in 2"},
		{"3", "b2 b1", "A1 C1 A2 C2 A3 C3", "forced win in 3"},
		{"15", "h8 g8 i8 a1 j8 a15 k8", "L8", "blocks a four"},
		{"15", "h8 g8 i8 a1 j8 a15 k8 o1", "L8", "wins"},
		{"15", "h8 a1 i8 a15 j9 o1 j10 o15", "J8 K10 G7", "makes two threats, a forced win in 3"},
	} {
		hint, err := NewPool(1).Hint(t.Context(), gameOf(t, test.size, test.moves))
		if err != nil || !slices.Contains(strings.Fields(test.want), hint.Move.String()) || hint.Reason != test.reason {
			t.Errorf("%s: got %+v, %v; want one of %s, %q", test.moves, hint, err, test.want, test.reason)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	e, position, nodes := New(poolTableBytes), positionOf(gameOf(b, "15", middleGame)), 0
	for b.Loop() {
		e.reset()
		nodes += e.Search(b.Context(), position, Limits{Nodes: hardNodes}).Nodes
	}
	b.ReportMetric(float64(nodes)/b.Elapsed().Seconds(), "nodes/s")
}
