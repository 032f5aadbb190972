package engine

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// setUpGame returns a 15x15 game with each side's stones on the named squares.
func setUpGame(t *testing.T, set rules.RuleSet, o, x string, turn rules.Mark) rules.Game {
	t.Helper()
	position := rules.Setup{O: gametest.Squares(t, o), X: gametest.Squares(t, x), Turn: turn}
	game, err := rules.NewFrom(rules.Standard().WithRules(set), position)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestOnlyRealFoulsAreForbidden(t *testing.T) {
	tests := []struct {
		name, o, x string
		want       bool
	}{
		{"two threes", "f8 g8 h6 h7", "", true},
		{"two threes, one closed", "f8 g8 h6 h7", "e8", false},
		{"two threes, one of which becomes a four only by a foul", "e8 f8 h6 h7 g9 g10 g11", "g12", false},
		{"two threes, one of which becomes a four only with a five", "e8 f8 h6 h7 g9 g10 g11 g12", "", false},
		{"a four and a three", "e8 f8 g8 h6 h7", "d8", false},
		{"a four and two threes", "e8 f8 g8 h6 h7 i7 j6", "d8", true},
		{"two fours", "e8 f8 g8 h5 h6 h7", "d8 h4", true},
		{"two fours on one line", "e8 g8 i8 k8", "", true},
		{"an open four", "e8 f8 g8", "", false},
		{"an overline", "e8 f8 g8 i8 j8", "", true},
		{"a five and an overline", "e8 f8 g8 i8 j8 h4 h5 h6 h7", "", false},
	}
	h8 := gametest.Square(t, "h8")
	for _, test := range tests {
		game := setUpGame(t, rules.Renju, test.o, test.x, rules.O)
		if slices.Contains(game.Forbidden(), h8) != test.want {
			t.Fatalf("%s: the rules do not agree with the test", test.name)
		}
		if boardOf(game).isForbidden(pointOf(h8)) != test.want {
			t.Errorf("%s: want %v", test.name, test.want)
		}

		forX := setUpGame(t, rules.Renju, test.x, test.o, rules.X)
		if boardOf(forX).isForbidden(pointOf(h8)) {
			t.Errorf("%s: forbidden to X", test.name)
		}
	}
}

func TestXWinsByAFourThatOMayNotBlock(t *testing.T) {
	// X's four on the diagonal is blocked only on H8, which gives O two threes.
	const o, x = "f8 g8 h6 h7 m13", "j10 k11 l12"
	got := search(t, setUpGame(t, rules.Renju, o, x, rules.X), Limits{Nodes: 2000})
	if got.Move != gametest.Square(t, "i9") || got.WinIn != 2 {
		t.Errorf("got %+v", got)
	}

	got = search(t, setUpGame(t, rules.Exact, o, x, rules.X), Limits{Nodes: 2000})
	if got.WinIn > 0 {
		t.Errorf("without fouls, got %+v", got)
	}
}

func TestLateInRenjuOAvoidsMakingASquareAnOverline(t *testing.T) {
	const moves = "a1 a9 b1 c9 e1 e9 f1 g9"
	tests := []struct {
		size   string
		set    rules.RuleSet
		square string
		want   score
	}{
		{"9", rules.Renju, "c1", -200},
		{"9", rules.Renju, "h1", 0},
		{"12x14", rules.Renju, "c1", -200}, // 160 squares are left
		{"13", rules.Renju, "c1", 0},       // 161
		{"9", rules.Exact, "c1", 0},
	}
	for _, test := range tests {
		game := gametest.GameUnder(t, test.size, test.set, moves)
		got := threadAt(t, game).bias(pointNamed(t, test.square))
		if got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}

func TestHavingNoCandidateIsALossOnlyInDangerOrForAStuckO(t *testing.T) {
	const nearlyFull = "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2 b3 a3 d3 c3 a4 e3"
	tests := []struct {
		set   rules.RuleSet
		moves string
		level dangerLevel
		want  score
	}{
		{rules.Renju, "", facesOpenFour, -winAt(4)},
		{rules.Renju, "", facesFourThree, -winAt(6)},
		{rules.Renju, "", safe, 0},
		{rules.Renju, nearlyFull, safe, -maxEval},
		{rules.Exact, nearlyFull, safe, 0},
	}
	for _, test := range tests {
		got := boardOf(gametest.GameUnder(t, "5", test.set, test.moves)).scoreWithoutMoves(test.level)
		if got != test.want {
			t.Errorf("%+v: got %d", test, got)
		}
	}
}
