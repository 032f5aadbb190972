package view

import "tictactoe/rules"

const (
	minSquareWidth  = 2
	maxSquareHeight = 14
	// maxScrolledWidth is the widest that a square gets on a board that scrolls.
	maxScrolledWidth = 3
)

// fitGrid returns the largest grid that fits a space, placed at the origin. If none does, it
// shows a part that holds the cursor and lies as near as it can to the part that began at first.
func (c *canvas) fitGrid(v rules.Variant, space size, first, cursor rules.Square) grid {
	for h := min(space.h/v.Rows(), maxSquareHeight); h > 0; h-- {
		for _, w := range c.squareWidths(h) {
			g := c.wholeGrid(v, size{w: w, h: h})
			if g.area.w <= space.w && g.area.h <= space.h {
				return g
			}
		}
	}
	return scrolledGrid(v, space, first, cursor)
}

// squareWidths returns the widths that suit a height, the widest first.
func (c *canvas) squareWidths(h int) []int {
	if c.pictures && c.palette.goban {
		return []int{h * lineHeight} // so that stones touch in a row as they do in a column
	}

	switch h {
	case 1:
		return []int{3, minSquareWidth}
	case 3:
		return []int{7} // the one that smallArt has
	default:
		return []int{h*lineHeight + 1, h * lineHeight}
	}
}

// wholeGrid returns a whole board with squares of a size.
func (c *canvas) wholeGrid(v rules.Variant, square size) grid {
	g := grid{
		size:  square,
		first: rules.Square{Row: 1, Column: 1},
		last:  rules.Square{Row: v.Rows(), Column: v.Columns()},
	}
	if v.IsClassic() && square.h > 1 {
		g.gap = 1
	}

	// A letter or a crossing needs a middle line. A large mark does not.
	needsMiddle := square.h == 2 || c.palette.goban
	if needsMiddle && square.h%2 == 0 && !g.hasGaps() && !c.pictures {
		g.sharedLines = 1
	}
	g.measure()
	return g
}

// scrolledGrid returns as much of a board as fits, in squares of one line.
func scrolledGrid(v rules.Variant, space size, first, cursor rules.Square) grid {
	squareWidth := clamp(space.w/v.Columns(), minSquareWidth, maxScrolledWidth)
	g := grid{size: size{w: squareWidth, h: 1}}
	rows := clamp(space.h, 1, v.Rows())
	columns := clamp((space.w-g.sharedColumns())/g.w, 1, v.Columns())

	if !v.Contains(cursor) {
		cursor = v.Center()
	}
	if !v.Contains(first) {
		first = rules.Square{Row: cursor.Row - rows/2, Column: cursor.Column - columns/2}
	}

	g.first.Row = firstInView(first.Row, cursor.Row, rows, v.Rows())
	g.first.Column = firstInView(first.Column, cursor.Column, columns, v.Columns())
	g.last = rules.Square{Row: g.first.Row + rows - 1, Column: g.first.Column + columns - 1}
	g.measure()
	return g
}

// firstInView moves the first of the rows or columns in view as little as it can,
// so that the cursor is among them and all are on the board.
func firstInView(first, cursor, inView, total int) int {
	first = clamp(first, cursor-inView+1, cursor)
	return clamp(first, 1, total-inView+1)
}

// measure sizes the grid's area to its squares.
func (g *grid) measure() { g.area = g.square(g.first).union(g.square(g.last)) }
