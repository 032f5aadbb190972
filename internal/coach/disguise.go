package coach

import "tictactoe/rules"

// symmetry turns or mirrors a board.
type symmetry struct{ flipRows, flipColumns, transpose bool }

var symmetries = [...]symmetry{
	{},
	{flipRows: true},
	{flipColumns: true},
	{flipRows: true, flipColumns: true},
	{transpose: true},
	{transpose: true, flipRows: true},
	{transpose: true, flipColumns: true},
	{transpose: true, flipRows: true, flipColumns: true},
}

// of returns where a square of a board comes to lie.
func (s symmetry) of(square rules.Square, board rules.Variant) rules.Square {
	if s.flipRows {
		square.Row = board.Rows() + 1 - square.Row
	}
	if s.flipColumns {
		square.Column = board.Columns() + 1 - square.Column
	}
	if s.transpose {
		square.Row, square.Column = square.Column, square.Row
	}
	return square
}

// fits reports whether it gives one board the shape of another.
func (s symmetry) fits(from, to rules.Variant) bool {
	if s.transpose {
		return from.Rows() == to.Columns() && from.Columns() == to.Rows()
	}
	return from.Rows() == to.Rows() && from.Columns() == to.Columns()
}

// disguise is what else can be done to a position without changing its best move.
type disguise struct {
	// swapped exchanges the colours.
	swapped bool
	// shifted is set if the marks may be anywhere. They then move by rows and columns.
	shifted       bool
	rows, columns int
}

func (d disguise) of(placed placement) placement {
	placed.square.Row += d.rows
	placed.square.Column += d.columns
	if d.swapped {
		placed.mark = placed.mark.Opponent()
	}
	return placed
}
