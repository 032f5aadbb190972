package rules_test

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestASetUpKeepsItsMarksAndItsTurn(t *testing.T) {
	setup := rules.Setup{O: squaresOf(t, "a1"), X: squaresOf(t, "c3 b2"), Turn: rules.X}
	start := mustSetUp(t, rules.Standard(), setup)
	game := mustPlay(t, start, squareOf(t, "d1"))

	if game.At(game.Last()) != rules.X || game.Len() != 1 {
		t.Errorf("%q made move %d", game.At(game.Last()), game.Len())
	}
	if game.Rewind(0) != start {
		t.Errorf("rewound to %v", game.Rewind(0).Position())
	}

	position := game.Position()
	expectSquares(t, "X's set-up in reading order, then its move", position.X, "b2 c3 d1")
	expectSquares(t, "O's marks", position.O, "a1")
	if position.Turn != rules.O {
		t.Errorf("%q is to move", position.Turn)
	}
}

func TestAnImpossibleSetUpIsRefused(t *testing.T) {
	board := rules.Standard()
	for _, test := range []struct {
		o, x string
		want error
	}{
		{o: "a1 b1 c1 d1 e1", want: rules.ErrAlreadyWon},
		{x: "a1 b2 c3 d4 e5", want: rules.ErrAlreadyWon},
		{o: "a1", x: "a1", want: rules.TakenError{Square: squareOf(t, "a1"), By: rules.X}},
		{o: "a1 p1", want: rules.OffBoardError{Square: squareOf(t, "p1"), Variant: board}},
		{x: "a1 a16", want: rules.OffBoardError{Square: squareOf(t, "a16"), Variant: board}},
	} {
		game, err := rules.NewFrom(board, rules.Setup{O: squaresOf(t, test.o), X: squaresOf(t, test.x)})
		if !errors.Is(err, test.want) || game != rules.New(board) {
			t.Errorf("O on %q and X on %q gave %v, want %v and an empty board", test.o, test.x, err, test.want)
		}
	}
}

func TestHasSetup(t *testing.T) {
	for _, test := range []struct {
		setup rules.Setup
		want  bool
	}{
		{rules.Setup{}, false},
		{rules.Setup{Turn: rules.O}, false},
		{rules.Setup{Turn: rules.X}, true},
		{rules.Setup{O: squaresOf(t, "a1")}, true},
	} {
		if got := mustSetUp(t, rules.Standard(), test.setup).HasSetup(); got != test.want {
			t.Errorf("%+v: got %v", test.setup, got)
		}
	}
}

func TestWithReplacesAMarkAndLeavesTheOriginalAlone(t *testing.T) {
	original := rules.Setup{X: squaresOf(t, "a1 b1"), O: squaresOf(t, "a2 b2"), Turn: rules.X}
	for _, test := range []struct {
		square string
		mark   rules.Mark
		x, o   string
	}{
		{"c3", rules.X, "a1 b1 c3", "a2 b2"},
		{"a1", rules.X, "b1 a1", "a2 b2"},
		{"a1", rules.O, "b1", "a2 b2 a1"},
		{"a2", rules.None, "a1 b1", "b2"},
	} {
		got := original.With(squareOf(t, test.square), test.mark)
		expectSquares(t, "X", got.X, test.x)
		expectSquares(t, "O", got.O, test.o)
		if got.Turn != original.Turn {
			t.Errorf("the turn became %q", got.Turn)
		}
	}
	expectSquares(t, "the original's X", original.X, "a1 b1")
	expectSquares(t, "the original's O", original.O, "a2 b2")
}
