package engine

import (
	"math/rand/v2"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestThreatsAloneDecideSomePositions(t *testing.T) {
	const (
		fourThree = "e8 f8 g8 h6 h7"
		twoThrees = "f8 g8 h6 h7"
	)
	tests := []struct {
		name string
		set  rules.RuleSet
		o, x string
		want score
	}{
		{"a five comes before the other's", rules.Freestyle, "d8 e8 f8 g8", "b2 c2 d2 e2", winAt(1)},
		{"the other's open four", rules.Freestyle, "e8 f8 g8", "b2 c2 d2 e2", -winAt(2)},
		{"an open four waits for a block", rules.Freestyle, "e8 f8 g8", "a2 b2 c2 d2", 0},
		{"an open four", rules.Freestyle, "e8 f8 g8", "b2 c2 d2", winAt(3)},
		{"a four and a three", rules.Freestyle, fourThree, "d8 a1 b1 c1", winAt(5)},
		{"a four whose block makes a four", rules.Freestyle, fourThree, "d8 j9 k10 l11", 0},
		{"a four and a three of Renju's O", rules.Renju, fourThree, "d8", 0},
		{"a four and a three in Caro", rules.Caro, "a8 b8 c8 d6 d7", "", 0},
		{"two threes", rules.Freestyle, twoThrees, "", winAt(5)},
		{"two threes against a four to come", rules.Freestyle, twoThrees, "a1 b1 c1", 0},
		{"two threes of Renju's O", rules.Renju, twoThrees, "", 0},
		{"a block that is a foul", rules.Renju, twoThrees + " m13", "i9 j10 k11 l12", -winAt(2)},
	}
	for _, test := range tests {
		got := boardOf(setUpGame(t, test.set, test.o, test.x, rules.O)).immediateScore()
		if got != test.want {
			t.Errorf("%s: got %d, want %d", test.name, got, test.want)
		}
	}
}

func TestAResultCountsTheWinnersMoves(t *testing.T) {
	tests := []struct {
		moves         string
		winIn, lossIn int
	}{
		{"h8 a1 i8 a15 j8 o1 k8 o15", 1, 0},
		{"h8 a1 i8 a15 j8 o1 k8", 0, 1},
		{"h8 a1 i8 a15 j8 o1", 2, 0},
		{"h8 a1 i8 a15 j9 o1 j10 o15 j8", 0, 2},
		{"h8 a1 i8 a15 j9 o1 j10 o15", 3, 0},
	}
	for _, test := range tests {
		got := search(t, gametest.Game(t, "15", test.moves), Limits{Nodes: 2000})
		if got.WinIn != test.winIn || got.LossIn != test.lossIn {
			t.Errorf("%+v: got %+v", test, got)
		}
	}
}

// winsWithin reports whether the side to move forces five in so many moves.
// It tries every move of both sides, by package rules alone.
func winsWithin(game rules.Game, moves int) bool {
	for move := range game.Variant().Squares() {
		next, err := game.Play(move)
		if err == nil && losesWithin(next, moves-1) {
			return true
		}
	}
	return false
}

// losesWithin reports whether the side that has just moved has won, or does in so many more moves.
func losesWithin(game rules.Game, moves int) bool {
	if game.Over() || moves == 0 {
		return game.Outcome().Winner() != rules.None
	}
	for move := range game.Variant().Squares() {
		next, err := game.Play(move)
		if err != nil {
			continue
		}
		if next.Over() {
			return false
		}
		// Most moves lose at once, which is far quicker to see.
		if winsWithin(next, 1) {
			continue
		}
		if moves == 1 || !winsWithin(next, moves) {
			return false
		}
	}
	return true
}

func TestAnnouncedWinsAreRealAndShortOnesAreNotMissed(t *testing.T) {
	const longestChecked = 3
	games := 32
	if testing.Short() {
		games = 4
	}

	random := rand.New(rand.NewPCG(3, 4))
	threats := new(ThreatMap)
	var confirmed [longestChecked + 1]int
	for i := range games {
		set := rules.RuleSets()[i%4]
		game := gametest.GameUnder(t, "8", set, "")
		for !game.Over() {
			result := search(t, game, Limits{Nodes: 600})
			next := gametest.Play(t, game, result.Move)

			if result.WinIn == 0 && winsWithin(game, 2) {
				t.Fatalf("%v %v: a win in 2 was missed", set, game.Moves())
			}
			if result.WinIn > 0 && result.WinIn <= longestChecked {
				if !losesWithin(next, result.WinIn-1) {
					t.Fatalf("%v %v: %v does not win in %d", set, game.Moves(), result.Move, result.WinIn)
				}
				confirmed[result.WinIn]++
			}

			// Moves that only look good, in quiet positions, make for longer wins.
			threats.SetPosition(game.Variant(), game.Position())
			if result.WinIn == 0 && threats.Defences() == nil && !next.Over() {
				next = gametest.Play(t, game, strayMove(threats, result.Move, random))
			}
			game = next
		}
	}

	if confirmed[longestChecked] < 8 && !testing.Short() {
		t.Errorf("too few wins were announced; by length: %v", confirmed)
	}
}

// strayMove mostly returns a fair move of one who overlooks all the other side's lines, and else the best.
func strayMove(threats *ThreatMap, best rules.Square, random *rand.Rand) rules.Square {
	move := best
	for square, logit := range threats.Moves(0, Across|Down|Falling|Rising) {
		if logit > -3 && random.IntN(6) == 0 {
			move = square
		}
	}
	return move
}

// One ply of the main search is far too few for these.
func TestALongWinByFoursIsSeenPastTheHorizon(t *testing.T) {
	for _, moves := range []string{
		"e4 d4 d5 c6 e5 c5 e6 e3 f5 c3 c4 d3 f3 g1",
		"e4 d5 e5 e6 f4 c4 b3 d6 f5 f6 g6 d3 d4 c6 b6 c5 c3",
		"f4 g3 f5 f3 e3 g4 g5 h5 e2 h6 e4 e5 d3 g6 f6 f7 e7 d9",
		"e5 g7 e6 e7 d5 f7 d7 f5 d6 f6 f4 g5 e4 g3 c6 g4 g6 h7 i7 i3",
	} {
		game := gametest.Game(t, "9", moves)
		attacker := game.Turn()
		result := search(t, game, Limits{Depth: 1})

		for ply := 0; ply < 2*result.WinIn-1 && !game.Over(); ply++ {
			game = gametest.Play(t, game, search(t, game, Limits{Nodes: 5000}).Move)
		}
		if game.Outcome().Winner() != attacker {
			t.Errorf("%s: got %+v, want a win by fours", moves, result)
		}
	}
}
