package main

import (
	"bytes"

	"tictactoe/internal/symmetry"
	"tictactoe/rules"
)

// A pattern is the same for positions that differ only in being turned, mirrored or shifted.
type pattern [rules.MaxSide * rules.MaxSide]byte

// patternOf returns the least of a position's eight images.
func patternOf(game rules.Game) pattern {
	least := imageOf(game, game.Moves())

	for _, s := range symmetry.All {
		squares := game.Moves()
		for i, square := range squares {
			squares[i] = s.Of(square, game.Variant())
		}

		image := imageOf(game, squares)
		if bytes.Compare(image[:], least[:]) < 0 {
			least = image
		}
	}
	return least
}

// imageOf puts each of a game's marks on another square, and shifts them all into the top left corner.
func imageOf(game rules.Game, squares []rules.Square) pattern {
	top := rules.MaxSide
	left := rules.MaxSide
	for _, square := range squares {
		top = min(top, square.Row)
		left = min(left, square.Column)
	}

	var image pattern
	for i, move := range game.Moves() {
		row := squares[i].Row - top
		column := squares[i].Column - left
		image[row*rules.MaxSide+column] = byte(game.At(move))
	}
	return image
}
