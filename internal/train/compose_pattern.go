package main

import (
	"bytes"

	"tictactoe/rules"
)

// A pattern is the same for positions that differ only in being turned, mirrored or shifted.
type pattern [rules.MaxSide * rules.MaxSide]byte

// patternOf returns the least of a position's eight images.
func patternOf(game rules.Game) pattern {
	squares := game.Moves()
	least := imageOf(game, squares)

	for range 4 {
		for _, reflect := range []func(rules.Square) rules.Square{mirrored, transposed} {
			for i := range squares {
				squares[i] = reflect(squares[i])
			}

			image := imageOf(game, squares)
			if bytes.Compare(image[:], least[:]) < 0 {
				least = image
			}
		}
	}
	return least
}

// Taking these two in turn goes through all eight images.
func mirrored(s rules.Square) rules.Square   { return rules.Square{Row: s.Row, Column: -s.Column} }
func transposed(s rules.Square) rules.Square { return rules.Square{Row: s.Column, Column: s.Row} }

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
