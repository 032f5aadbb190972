package coach

import (
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

func TestTheAreaOfAClueIsAThirdOfEachSideAndHoldsTheMove(t *testing.T) {
	for side := 5; side <= rules.MaxSide; side++ {
		for index := 1; index <= side; index++ {
			first, last := thirdAround(index, side)
			length := last - first + 1
			if index < first || index > last || first < 1 || last > side || length < side/3 || length > (side+2)/3 {
				t.Errorf("%d of %d lies from %d to %d", index, side, first, last)
			}
		}
	}

	row := Area{First: gametest.Square(t, "a2"), Last: gametest.Square(t, "c2")}
	if got := areaAround(rules.Classic(), gametest.Square(t, "c2")); got != row {
		t.Errorf("at 3x3: %+v", got)
	}
}

func TestAClueFindsTheThemeOfAPuzzleThatHasNone(t *testing.T) {
	for _, lesson := range Lessons() {
		if lesson.Theme == ChainOfFours {
			continue // its first move is a four and three as well
		}

		own := lesson
		own.Theme = ""

		clue := NewPool(1).Clue(t.Context(), own, own.Game)
		if clue.Theme != lesson.Theme || !clue.Area.Contains(lesson.Solutions[0]) {
			t.Errorf("%s: %s, in %+v", lesson.ID, clue.Theme, clue.Area)
		}
	}
}
