// Package symmetry turns and mirrors boards.
package symmetry

import "tictactoe/rules"

// Symmetry is one way to turn or mirror a board. It flips, and then transposes.
type Symmetry struct{ FlipRows, FlipColumns, Transpose bool }

// All has the eight, the one that changes nothing first.
var All = [...]Symmetry{
	{},
	{FlipRows: true},
	{FlipColumns: true},
	{FlipRows: true, FlipColumns: true},
	{Transpose: true},
	{Transpose: true, FlipRows: true},
	{Transpose: true, FlipColumns: true},
	{Transpose: true, FlipRows: true, FlipColumns: true},
}

// Of returns where a square of a board comes to lie.
func (s Symmetry) Of(square rules.Square, board rules.Variant) rules.Square {
	if s.FlipRows {
		square.Row = board.Rows() + 1 - square.Row
	}
	if s.FlipColumns {
		square.Column = board.Columns() + 1 - square.Column
	}
	if s.Transpose {
		square.Row, square.Column = square.Column, square.Row
	}
	return square
}

// Fits reports whether it gives one board the shape of another.
func (s Symmetry) Fits(from, to rules.Variant) bool {
	if s.Transpose {
		return from.Rows() == to.Columns() && from.Columns() == to.Rows()
	}
	return from.Rows() == to.Rows() && from.Columns() == to.Columns()
}
