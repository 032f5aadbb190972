package study

import (
	"slices"

	"tictactoe/rules"
)

// Flip returns a game upside down.
func Flip(game rules.Game) rules.Game {
	v := game.Variant()
	start := game.Rewind(0).Position()
	start.X = FlipSquares(v, start.X)
	start.O = FlipSquares(v, start.O)

	// No rule knows up from down, so all of it is as legal as before.
	flipped, _ := rules.NewFrom(v, start)
	for _, move := range FlipSquares(v, game.Moves()) {
		flipped, _ = flipped.PlayOrLose(move)
	}
	return flipped
}

// FlipSquares returns where some squares lie once their board is upside down.
func FlipSquares(v rules.Variant, squares []rules.Square) []rules.Square {
	flipped := slices.Clone(squares)
	for i, square := range squares {
		flipped[i] = rules.FromBottom.Convert(v, square)
	}
	return flipped
}

// Flipped returns the tree upside down.
func (t Tree) Flipped() Tree {
	game := Flip(t.game)
	if t.root == nil {
		return New(game)
	}

	var steps []Step
	for step := range t.Steps() {
		step.Move = rules.FromBottom.Convert(game.Variant(), step.Move)
		steps = append(steps, step)
	}
	flipped, _ := Build(game, steps)
	return flipped
}
