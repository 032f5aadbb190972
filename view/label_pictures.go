package view

import "slices"

// The sizes of a label, as percentages of what a disc one line high would hold.
const (
	labelPercent       = 130
	insideLabelPercent = 110
)

// picturesLabels is true of a goban whose lines run between cells, where text could not line up with them.
func (c *canvas) picturesLabels(g grid) bool { return c.pictures && c.palette.goban && g.h > 1 }

// placeLabel centres a name in an area beside the board.
func (c *canvas) placeLabel(area rect, name string, atCursor bool) {
	label := Sprite{Shape: TextShape, Size: labelPercent, Text: name}
	c.smallPicture(area, label, labelInk(atCursor).fg)
}

// placeInsideLabel writes a column's name at the top of its first square, unless a note is there.
func (c *canvas) placeInsideLabel(g grid, b Board, column int) {
	square := g.first
	square.Column = column
	if slices.ContainsFunc(b.Notes, func(n Note) bool { return n.Square == square }) {
		return
	}

	color := rule
	switch {
	case column == b.Cursor.Column:
		color = boardCursor
	case c.palette.goban:
		color = gridLine
	}

	name := columnName(b.Game.Variant(), column)
	label := Sprite{Shape: TextShape, Size: insideLabelPercent, Text: string(name)}
	c.smallPicture(g.square(square).line(0), label, color)
}
