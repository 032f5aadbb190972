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

// marked returns a 15x15 position with some marks, and a side to move.
func marked(t *testing.T, set rules.RuleSet, turn rules.Mark, o, x string) rules.Game {
	setup := rules.Setup{O: gametest.Squares(t, o), X: gametest.Squares(t, x), Turn: turn}
	game, err := rules.NewFrom(rules.Standard().WithRules(set), setup)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestAProofGoesByTheRuleSet(t *testing.T) {
	const free, exact, renju = rules.Freestyle, rules.Exact, rules.Renju
	type sets = []rules.RuleSet
	all := sets{free, exact, renju}
	// H8 would give O two open threes.
	const twoTwos = "f8 g8 h6 h7"

	tests := []struct {
		name        string
		turn        rules.Mark
		o, x, first string
		within      int
		winsUnder   sets
	}{
		{"a five", rules.O, "e8 f8 g8 h8", "", "i8", 1, all},
		{"an open four is no five yet", rules.O, "e8 f8 g8", "", "h8", 1, nil},
		{"six of O", rules.O, "d8 e8 f8 h8 i8", "", "g8", 1, sets{free}},
		{"six of X", rules.X, "", "d8 e8 f8 h8 i8", "g8", 1, sets{free, renju}},
		{"a four with an end that makes six", rules.O, "c8 e8 f8 g8", "", "h8", 2, sets{free}},
		{"against a six to come", rules.X, "a1 b1 c1 e1 f1", "e8 f8 g8", "h8", 2, sets{exact, renju}},
		{"two threes of O", rules.O, twoTwos, "", "h8", 3, sets{free, exact}},
		{"two threes of X", rules.X, "", twoTwos, "h8", 3, all},
		{"two fours of O", rules.O, "d8 f8 h8 j8", "", "g8", 2, sets{free, exact}},
		{"a four and a three of O", rules.O, "e8 f8 g8 h6 h7", "d8", "h8", 3, all},
		{"a four that O may not block", rules.X, twoTwos + " c3", "d4 e5 f6", "g7", 2, sets{renju}},

		{"a quiet move with two threats", rules.X, "a2 a13 h1 n15", "b2 c2 d2 e4 e5 b13 c13 d13 e10 e11", "o8", 4, all},
		{"but not in too few moves", rules.X, "a2 a13 h1 n15", "b2 c2 d2 e4 e5 b13 c13 d13 e10 e11", "o8", 3, nil},
		{"a quiet move with one threat", rules.X, "a2", "b2 c2 d2 e4 e5", "o8", 4, nil},
		{"a quiet move, put off by a four", rules.X, "a2 a13 o1 o2 o3", "b2 c2 d2 e4 e5 b13 c13 d13 e10 e11", "o8", 5, all},
		{"but the four takes a move", rules.X, "a2 a13 o1 o2 o3", "b2 c2 d2 e4 e5 b13 c13 d13 e10 e11", "o8", 4, nil},
	}
	for _, test := range tests {
		for _, set := range all {
			solver := New(marked(t, set, test.turn, test.o, test.x))
			got := solver.Proves(gametest.Square(t, test.first), test.within)
			if got != slices.Contains(test.winsUnder, set) {
				t.Errorf("%s, under %v: got %v", test.name, set, got)
			}
		}
	}
}

func TestAForbiddenMoveIsNoDefence(t *testing.T) {
	for set, want := range map[rules.RuleSet]string{rules.Freestyle: "h8", rules.Renju: ""} {
		got := New(marked(t, set, rules.O, "f8 g8 h6 h7 c3", "d4 e5 f6 g7")).Defences()
		if !slices.Equal(got, gametest.Squares(t, want)) {
			t.Errorf("%v: got %v", set, got)
		}
	}
}

func TestAMoveWithTwoFalseThreesIsNotCountedOn(t *testing.T) {
	const twos = "f8 g8 h6 h7"
	b := newBoard(marked(t, rules.Renju, rules.O, twos, "d8 j8"))
	at := b.indexOf(gametest.Square(t, "h8"))
	if !b.allows(at, rules.O) || b.staysAllowed(at, rules.O) {
		t.Error("H8 should be allowed now, but not for certain")
	}
}

func TestMakingFiveIsADefence(t *testing.T) {
	got := New(marked(t, rules.Renju, rules.O, "a1 b1 c1 d1", "e8 f8 g8 h8")).Defences()
	if !slices.Equal(got, gametest.Squares(t, "e1")) {
		t.Errorf("got %v", got)
	}
}

func TestRunningOutOfPositionsProvesNothing(t *testing.T) {
	attacker := New(gametest.Game(t, "15", "h8 a1 i8 a15 j9 o1 j10 o15"))
	attacker.positionsLeft = 1
	if attacker.Proves(gametest.Square(t, "j8"), 3) {
		t.Error("a win was proved")
	}

	defender := New(gametest.Game(t, "15", "h8 a1 i8 a15 j8"))
	defender.positionsLeft = 1
	if got := defender.Defences(); got != nil {
		t.Errorf("%v were said to hold", got)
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
