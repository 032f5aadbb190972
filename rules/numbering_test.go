package rules_test

import (
	"errors"
	"testing"

	"tictactoe/rules"
)

func TestFromTheBottomOnlySquaresOnTheBoardChange(t *testing.T) {
	wide, _ := rules.FiveInARow(9, 12)
	for square, want := range map[rules.Square]rules.Square{
		{Row: 1, Column: 12}: {Row: 9, Column: 12},
		{Row: 7, Column: 1}:  {Row: 3, Column: 1},
		{Row: 10, Column: 1}: {Row: 10, Column: 1},
		{}:                   {},
	} {
		if got := rules.FromBottom.Convert(wide, square); got != want || rules.FromTop.Convert(wide, square) != square {
			t.Errorf("%v became %v", square, got)
		}
	}
}

func TestANumberingIsReadByItsName(t *testing.T) {
	var n rules.Numbering
	if err := n.UnmarshalText([]byte(" Bottom")); err != nil || n != rules.FromBottom {
		t.Errorf("got %v, %v", n, err)
	}
	if err := n.UnmarshalText([]byte("left")); !errors.Is(err, rules.ErrNumbering) || n != rules.FromBottom {
		t.Errorf("got %v, %v", n, err)
	}
}
