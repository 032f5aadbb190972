package solver

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestOnlyAForcedWinIsProved(t *testing.T) {
	const twoThrees = "h8 a1 i8 a15 j9 o1 j10 o15"
	tests := []struct {
		name, moves, first string
		within             int
		want               bool
	}{
		{"an open four", "h8 a1 i8 a15 j8 o1", "k8", 2, true},
		{"a closed four", "h8 g8 i8 a15 j8 o1", "k8", 2, false},
		{"two open threes", twoThrees, "j8", 3, true},
		{"two open threes, in too few moves", twoThrees, "j8", 2, false},
		{"two open threes against a four", "h8 a1 i8 a2 j9 a3 j10 a4", "j8", 3, false},
		{"two open threes against an open three", "h8 b2 i8 b3 j9 b4 j10 o15", "j8", 3, false},
		{"an open three and a closed one", "h8 g8 i8 a15 j9 o1 j10 o15", "j8", 3, false},
	}
	for _, test := range tests {
		solver := New(gametest.Game(t, "15", test.moves))
		got := solver.Proves(gametest.Square(t, test.first), test.within)
		if got != test.want {
			t.Errorf("%s: got %v", test.name, got)
		}
	}
}

func TestDefencesAreTheMovesThatHold(t *testing.T) {
	tests := []struct {
		name, moves, want string
		facesFour         bool
	}{
		{"a closed four", "h8 g8 i8 a15 j8 o1 k8", "l8", true},
		{"an open four", "h8 a1 i8 a15 j8 o1 k8", "", true},
		{"an open three", "h8 a1 i8 a15 j8", "g8 k8", false},
		{"no threat", "h8", "a1 b1", false},
	}
	for _, test := range tests {
		solver := New(gametest.Game(t, "15", test.moves))
		if solver.FacesFour() != test.facesFour {
			t.Errorf("%s: FacesFour is not %v", test.name, test.facesFour)
		}
		got := solver.Defences()
		if !slices.Equal(got, gametest.Squares(t, test.want)) {
			t.Errorf("%s: got %v, want %s", test.name, got, test.want)
		}
	}
}

func TestAPositionHasOneHashHoweverItArose(t *testing.T) {
	b := newBoard(gametest.Game(t, "15", "h8 i9"))
	before := b.hash

	b.place(0, rules.O)
	placed := b.hash
	b.remove(0)
	if placed == before || b.hash != before {
		t.Errorf("the hash went from %x to %x, and back to %x", before, placed, b.hash)
	}
}
