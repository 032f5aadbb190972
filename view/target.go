package view

import (
	"slices"

	"tictactoe/rules"
)

// Action is the caller's name for what a button does. Zero does nothing.
type Action int

// Part is a kind of thing on screen that the mouse can reach.
type Part uint8

// The parts, each with the fields of [Target] that it sets.
const (
	OnNothing   Part = iota
	OnButton         // Action
	OnSquare         // Square
	OnEdge           // Square: the nearest one scrolled out of view that way
	OnMoves          // Index: the number of the move, or 0 between moves
	OnField          // Index: the field of a Form or a Dialog
	OnValue          // Index and Value: one setting of a field
	OnRow            // Index: the row of a List; and Value, the table of a Lobby
	OnSide           // Index and Value: the Side of a field's BoardSize
	OnTriedMove      // Index: the number of a move of the line that is not the game's own
	OnVariation      // Index: one of a Study's Variations
	OnOption         // Index: one of the Lines of its Options
)

// Target is what lies under a point of a frame.
type Target struct {
	Part         Part
	Action       Action
	Square       rules.Square
	Index, Value int
}

// region is an area that a click turns into a target.
type region struct {
	rect
	target Target
}

// At returns what is drawn at a cell, counted from 0 at the top left.
func (f Frame) At(x, y int) Target {
	for _, r := range slices.Backward(f.regions) {
		if r.contains(x, y) {
			return r.target
		}
	}
	if square, ok := f.board.squareAt(x, y); ok {
		return Target{Part: OnSquare, Square: square}
	}
	return Target{}
}

// claim makes an area clickable, and reports whether the pointer is on it.
// Where areas overlap, the one that was claimed last counts.
func (c *canvas) claim(area rect, target Target) (pointed bool) {
	c.frame.regions = append(c.frame.regions, region{rect: area, target: target})
	return c.pointer == target
}

// addTargets adds the targets of a part that was drawn on a canvas of its own, and lies at x, y.
func (f *Frame) addTargets(part Frame, x, y int) {
	for _, r := range part.regions {
		r.x += x
		r.y += y
		f.regions = append(f.regions, r)
	}
}
