package model

import (
	"slices"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

func TestAPuzzlesCursorStartsOnAnEmptySquareThatIsNoAnswer(t *testing.T) {
	for _, puzzle := range (coach.Progress{}).All() {
		cursor := newPuzzlePicker(puzzle.Game).cursor
		if puzzle.Game.At(cursor) != rules.None || slices.Contains(puzzle.Solutions, cursor) {
			t.Errorf("%s starts on %v", puzzle.ID, cursor)
		}
	}
}
