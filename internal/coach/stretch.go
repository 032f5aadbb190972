package coach

import (
	"iter"

	"tictactoe/rules"
)

// direction is the step from one square of a line to the next.
type direction struct{ rows, columns int }

var directions = [...]direction{
	{rows: 0, columns: 1},
	{rows: 1, columns: 0},
	{rows: 1, columns: 1},
	{rows: 1, columns: -1},
}

// from returns the square that lies some steps from another.
func (d direction) from(square rules.Square, steps int) rules.Square {
	return rules.Square{Row: square.Row + steps*d.rows, Column: square.Column + steps*d.columns}
}

// lineLength returns how many marks in a line win.
func lineLength(variant rules.Variant) int {
	if variant.IsClassic() {
		return classicSide
	}
	return 5
}

// stretch is some squares in a line. It may run off the board.
type stretch struct {
	first     rules.Square
	direction direction
	length    int
}

// stretchesThrough yields every stretch of a length that holds a square.
func stretchesThrough(square rules.Square, length int) iter.Seq[stretch] {
	return func(yield func(stretch) bool) {
		for _, d := range directions {
			for before := range length {
				if !yield(stretch{first: d.from(square, -before), direction: d, length: length}) {
					return
				}
			}
		}
	}
}

// marksOf returns a side's marks in the stretch, if it is open: all on the board,
// and with no mark of the other side.
func (s stretch) marksOf(game rules.Game, mark rules.Mark) (marks []rules.Square, open bool) {
	for i := range s.length {
		square := s.direction.from(s.first, i)
		if !game.Variant().Contains(square) || game.At(square) == mark.Opponent() {
			return nil, false
		}
		if game.At(square) == mark {
			marks = append(marks, square)
		}
	}
	return marks, true
}
