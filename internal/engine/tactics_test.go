package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// Games between shallow searches must be legal on every shape of board, and the
// solver must confirm each win and loss that is short enough for it.
func TestAnnouncedWinsAreReal(t *testing.T) {
	const longest, anyMove = 4, 5
	e, random := New(1<<18), rand.New(rand.NewPCG(3, 4))
	var confirmed [longest + 1]int
	for _, size := range append(slices.Repeat([]string{"8", "9"}, 12), "5", "5x20", "20x6", "12x20", "20") {
		game := gameOf(t, size, "")
		judge, within := newSolver(game.Variant()), longest
		if len(judge.lines) > 150 {
			within = 2 // there are too many defences to try
		} else if testing.Short() {
			within = 3
		}
		for e.reset(); !game.Over(); {
			result := e.Search(t.Context(), positionOf(game), Limits{Nodes: 600})
			next := mustPlay(t, game, result.Move)
			switch win, loss := result.WinIn, result.LossIn; {
			case win > 0 && win <= within:
				if confirmed[win]++; !judge.loses(next, win-1, anyMove) {
					t.Fatalf("%s %v: %v does not win in %d", size, game.Moves(), result.Move, win)
				}
			case loss > 0 && loss < within:
				if !judge.loses(game, loss, anyMove) {
					t.Fatalf("%s %v: not lost in %d", size, game.Moves(), loss)
				}
			case win == 0 && judge.wins(game, 2, anyMove):
				t.Fatalf("%s %v: a win in 2 was missed", size, game.Moves())
			}
			// A beginner's moves in quiet positions make for long wins.
			if facing, _ := e.board.danger(); facing == safe && result.WinIn == 0 && (game.Len() < 4 || random.IntN(2) == 0) {
				next = mustPlay(t, game, e.choose(t.Context(), game, Easy, Limits{}, random))
			}
			game = next
		}
	}
	if confirmed[3] < 5 || !testing.Short() && confirmed[longest] < 3 {
		t.Errorf("too few wins were announced; by length: %v", confirmed)
	}
}

// One ply of the main search is far too few for these.
func TestALongWinByFoursIsSeenPastTheHorizon(t *testing.T) {
	const onlyFours = 2
	for _, moves := range []string{
		"e4 d4 d5 c6 e5 c5 e6 e3 f5 c3 c4 d3 f3 g1",
		"e4 d5 e5 e6 f4 c4 b3 d6 f5 f6 g6 d3 d4 c6 b6 c5 c3",
		"f4 g3 f5 f3 e3 g4 g5 h5 e2 h6 e4 e5 d3 g6 f6 f7 e7 d9",
		"e5 g7 e6 e7 d5 f7 d7 f5 d6 f6 f4 g5 e4 g3 c6 g4 g6 h7 i7 i3",
	} {
		game := gameOf(t, "9", moves)
		result := New(1<<16).Search(t.Context(), positionOf(game), Limits{Depth: 1})
		if result.WinIn == 0 || !newSolver(game.Variant()).loses(mustPlay(t, game, result.Move), result.WinIn-1, onlyFours) {
			t.Errorf("%s: got %+v, want a win by fours", moves, result)
		}
	}
}

func TestTwoThreesAreNoWinAgainstAFourInHand(t *testing.T) {
	// J8 makes two open threes. In the second game the other side has a three in column A.
	for moves, want := range map[string]score{
		"h8 a1 i8 a15 j9 o1 j10 o15": winAt(5),
		"h8 a1 i8 a2 j9 a3 j10 o15":  0,
	} {
		b := new(board)
		if b.setUp(positionOf(gameOf(t, "15", moves))); b.immediateScore() != want {
			t.Errorf("%s: got %d, want %d", moves, b.immediateScore(), want)
		}
	}
}
