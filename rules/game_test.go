package rules_test

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestAGameRemembersItsMoves(t *testing.T) {
	game := play(t, "12x20", "t12 a1 c2")

	expectSquares(t, "the moves", game.Moves(), "t12 a1 c2")
	if game.Len() != 3 || game.Last() != squareOf(t, "c2") || game.Turn() != rules.X {
		t.Errorf("%d moves, the last %v, and %v to move", game.Len(), game.Last(), game.Turn())
	}
	for name, want := range map[string]rules.Mark{"t12": rules.O, "a1": rules.X, "b3": rules.None, "u1": rules.None} {
		if got := game.At(squareOf(t, name)); got != want {
			t.Errorf("%s holds %q, want %q", name, got, want)
		}
	}
	if got := game.Variant().String(); got != "12x20" {
		t.Errorf("the board is %s", got)
	}
	if got := game.Rewind(0).Last(); got != (rules.Square{}) {
		t.Errorf("the last of no moves is %v", got)
	}
}

func TestRefusalsLeaveTheGameAlone(t *testing.T) {
	open := play(t, "3", "b2 a1")
	won := play(t, "3", "a1 a2 b1 b2 c1")
	large := play(t, "5x7", "")
	for _, test := range []struct {
		game   rules.Game
		square string
		want   error
	}{
		{open, "b2", rules.TakenError{Square: squareOf(t, "b2"), By: rules.X}},
		{open, "a1", rules.TakenError{Square: squareOf(t, "a1"), By: rules.O}},
		{open, "a4", rules.OffBoardError{Square: squareOf(t, "a4")}},
		{open, "0 0", rules.OffBoardError{}},
		{large, "h1", rules.OffBoardError{Square: squareOf(t, "h1"), Variant: large.Variant()}},
		{won, "c3", rules.ErrGameOver},
	} {
		square := squareOf(t, test.square)
		if got, err := test.game.Play(square); !errors.Is(err, test.want) || got != test.game {
			t.Errorf("Play(%v) gave %v, want %v and no change", square, err, test.want)
		}
		if got, err := test.game.PlayOrLose(square); !errors.Is(err, test.want) || got != test.game {
			t.Errorf("PlayOrLose(%v) gave %v, want %v and no change", square, err, test.want)
		}
	}
}

func TestRefusalsNameTheRowAndThenTheColumn(t *testing.T) {
	g2 := squareOf(t, "g2")
	for err, want := range map[error]string{
		rules.TakenError{Square: g2, By: rules.O}:                     "row 2, column 7 is already taken by O",
		rules.OffBoardError{Square: g2, Variant: variantOf(t, "9x6")}: "row 2, column 7 is off the 9x6 board",
		rules.ForbiddenError{Square: g2, Foul: rules.TwoFours}: "row 2, column 7 is forbidden to O: " +
			"it makes two fours",
	} {
		if err.Error() != want {
			t.Errorf("got %q, want %q", err, want)
		}
	}
}

func TestRewind(t *testing.T) {
	won := play(t, "3", "a1 a2 b1 b2 c1")
	for n, moves := range map[int]string{
		-1: "",
		0:  "",
		2:  "a1 a2",
		4:  "a1 a2 b1 b2",
		5:  "a1 a2 b1 b2 c1",
		6:  "a1 a2 b1 b2 c1",
	} {
		if got := won.Rewind(n); got != play(t, "3", moves) {
			t.Errorf("Rewind(%d) gave %v and %+v", n, got.Moves(), got.Outcome())
		}
	}
}

func TestBranchesShareNothing(t *testing.T) {
	game := play(t, "15", "h8 i9 j10")
	mustPlay(t, game.Rewind(1), squareOf(t, "a1"))
	if game != play(t, "15", "h8 i9 j10") {
		t.Errorf("playing on from a rewound copy changed the game to %v", game.Moves())
	}
}

func TestMarks(t *testing.T) {
	for _, test := range []struct {
		mark, opponent rules.Mark
		name           string
	}{
		{rules.X, rules.O, "X"},
		{rules.O, rules.X, "O"},
		{rules.None, rules.None, " "},
	} {
		if test.mark.String() != test.name || test.mark.Opponent() != test.opponent {
			t.Errorf("%q is written %q, and plays %q", test.name, test.mark, test.mark.Opponent())
		}
	}
}
