package coach

import (
	"slices"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestAStretchIsOpenOnlyOnTheBoardAndClearOfTheOtherSide(t *testing.T) {
	game := gametest.Game(t, "9", "f5 b5 h5")
	across := direction{columns: 1}

	for first, want := range map[string]bool{"b5": false, "d5": true, "e5": true, "f5": false} {
		five := stretch{first: gametest.Square(t, first), direction: across, length: 5}
		marks, open := five.marksOf(game, rules.O)
		if open != want {
			t.Errorf("from %s, open is %v", first, open)
		}
		if open && !slices.Equal(marks, gametest.Squares(t, "f5 h5")) {
			t.Errorf("from %s, the marks are %v", first, marks)
		}
	}
}
