package model

import (
	"slices"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/rules"
)

func TestAPuzzlesCursorStartsOnAnEmptySquareThatIsNoAnswer(t *testing.T) {
	for _, puzzle := range (learn.Learner{}).Catalogue() {
		if puzzle.Source() == coach.Classic {
			continue // of so few squares, any may be the answer
		}

		cursor := newPuzzlePicker(puzzle.Game).cursor
		if puzzle.Game.At(cursor) != rules.None || slices.Contains(puzzle.Solutions, cursor) {
			t.Errorf("%s starts on %v", puzzle.ID, cursor)
		}
	}
}
