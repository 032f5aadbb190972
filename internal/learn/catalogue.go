package learn

import (
	"cmp"
	"slices"
	"sync"

	"tictactoe/internal/coach"
)

// composedInOrder has each rule set's puzzles together, the easiest first.
var composedInOrder = sync.OnceValue(func() []*coach.Puzzle {
	puzzles := pointersTo(coach.Puzzles(), anyPuzzle)
	slices.SortStableFunc(puzzles, func(a, b *coach.Puzzle) int {
		return cmp.Or(
			cmp.Compare(a.Game.Variant().Rules(), b.Game.Variant().Rules()),
			cmp.Compare(a.Rating, b.Rating),
		)
	})
	return puzzles
})

// Catalogue lists the lessons, the player's own puzzles, the rest, and last those at 3x3.
// They are shared, so change none.
func (l Learner) Catalogue() []*coach.Puzzle {
	return slices.Concat(
		pointersTo(coach.Lessons(), anyPuzzle),
		pointersTo(l.Progress.Own, anyPuzzle),
		composedInOrder(),
		pointersTo(coach.ClassicPuzzles(), anyPuzzle),
	)
}

// Place is a puzzle's Number, from 1, among the Count that share its source.
type Place struct{ Number, Count int }

// PlaceOf returns the place of a puzzle of the catalogue.
func (l Learner) PlaceOf(puzzle *coach.Puzzle) Place {
	var kin []coach.Puzzle
	switch puzzle.Source() {
	case coach.Lesson:
		kin = coach.Lessons()
	case coach.OwnGame:
		kin = l.Progress.Own
	case coach.Classic:
		kin = coach.ClassicPuzzles()
	default:
		kin = coach.Puzzles()
	}

	for i := range kin {
		if kin[i].ID == puzzle.ID {
			return Place{Number: i + 1, Count: len(kin)}
		}
	}
	return Place{}
}

// pointersTo returns the wanted puzzles of a list. A puzzle holds a whole board, so is not copied.
func pointersTo(puzzles []coach.Puzzle, wanted func(*coach.Puzzle) bool) []*coach.Puzzle {
	var found []*coach.Puzzle
	for i := range puzzles {
		if wanted(&puzzles[i]) {
			found = append(found, &puzzles[i])
		}
	}
	return found
}

func anyPuzzle(*coach.Puzzle) bool { return true }
