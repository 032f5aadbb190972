package model

import (
	"cmp"
	"slices"

	"tictactoe/rules"
)

// clearOfPlay is how many steps from every mark a square must be to have no part in a threat.
const clearOfPlay = 3

// newPuzzlePicker starts on an empty square that is clear of the play, and otherwise near the centre.
// It does not look at the answers, since avoiding one would point to it.
func newPuzzlePicker(game rules.Game) squarePicker {
	center := game.Variant().Center()
	worseFirst := func(a, b rules.Square) int {
		return cmp.Or(
			cmp.Compare(clearance(game, a), clearance(game, b)),
			cmp.Compare(stepsBetween(b, center), stepsBetween(a, center)),
		)
	}

	squares := slices.Collect(game.Variant().Squares())
	return squarePicker{cursor: slices.MaxFunc(squares, worseFirst)}
}

// clearance returns the steps from a square to the nearest mark, up to clearOfPlay.
func clearance(game rules.Game, square rules.Square) int {
	nearest := clearOfPlay
	for other := range game.Variant().Squares() {
		steps := stepsBetween(square, other)
		if steps < nearest && game.At(other) != rules.None {
			nearest = steps
		}
	}
	return nearest
}

// stepsBetween counts steps across, down or diagonally.
func stepsBetween(a, b rules.Square) int {
	return max(a.Row-b.Row, b.Row-a.Row, a.Column-b.Column, b.Column-a.Column)
}
