package view

import "tictactoe/rules"

// grid is where the squares of a board lie on screen. Drawing and hit testing
// both ask it, so they cannot disagree.
//
// A square is about twice as many columns wide as it is lines high, so that
// diagonals look diagonal. A letter is centred only in an odd width, so squares of
// one line and an even width share a column with each neighbour, and squares of two
// lines share a line. Half blocks part them.
//
//	 2x1        3x1        5x2
//	▌X▌O▌     X [·] O   ▀▀▀▀▀▀▀▀▀▀
//	                      X    O
//	                    ▀▀▀▀▀▀▀▀▀▀
type grid struct {
	area rect
	// w and h are the size of a square, and gap the lines between two, which only classic has.
	w, h, gap int
	// sharedLines counts the lines that a square shares with the next.
	sharedLines int
	// first and last are the corners of the part in view.
	first, last rules.Square
}

const (
	maxSquareHeight = 14
	// gutter holds the row numbers.
	gutter = 3
)

// newGrid returns a whole board with squares of a size, placed at the origin.
func newGrid(v rules.Variant, w, h int) grid {
	g := grid{w: w, h: h, first: rules.Square{Row: 1, Column: 1}, last: rules.Square{Row: v.Rows(), Column: v.Columns()}}
	if v.IsClassic() && h > 1 {
		g.gap = 1
	}
	return g.measured()
}

func (g grid) measured() grid {
	end := g.square(g.last)
	g.area.w, g.area.h = end.right()-g.area.x, end.bottom()-g.area.y
	return g
}

// squareWidths returns the widths that suit a height, the widest first.
func squareWidths(h int) []int {
	switch h {
	case 1:
		return []int{4, 3, 2}
	case 3:
		return []int{7}
	}
	return []int{2*h + 1, 2 * h}
}

// fitGrid returns the largest grid that fits the space. If none does, it shows a part
// that holds the cursor and lies as near as it can to the part that began at first.
func (c *canvas) fitGrid(v rules.Variant, w, h int, first, cursor rules.Square) grid {
	for lines := min(h/v.Rows(), maxSquareHeight); lines > 0; lines-- {
		for _, columns := range squareWidths(lines) {
			g := newGrid(v, columns, lines)
			if columns == 5 && lines == 2 && g.gap == 0 && !c.pictures {
				g.sharedLines = 1
			}
			if g = g.measured(); g.area.w <= w && g.area.h <= h {
				return g
			}
		}
	}
	g := grid{w: clamp(w/v.Columns(), 2, 3), h: 1}
	rows, columns := clamp(h, 1, v.Rows()), clamp((w-g.shared())/g.w, 1, v.Columns())
	if !v.Contains(cursor) {
		cursor = v.Center()
	}
	if !v.Contains(first) {
		first = rules.Square{Row: cursor.Row - rows/2, Column: cursor.Column - columns/2}
	}
	g.first.Row = clamp(clamp(first.Row, cursor.Row-rows+1, cursor.Row), 1, v.Rows()-rows+1)
	g.first.Column = clamp(clamp(first.Column, cursor.Column-columns+1, cursor.Column), 1, v.Columns()-columns+1)
	g.last = rules.Square{Row: g.first.Row + rows - 1, Column: g.first.Column + columns - 1}
	return g.measured()
}

// shared counts the columns that a square shares with the next.
func (g grid) shared() int {
	if g.h == 1 && g.w%2 == 0 {
		return 1
	}
	return 0
}

// lettered reports whether a mark is one letter, and no drawing.
func (g grid) lettered() bool { return g.h == 1 || g.sharedLines > 0 }

func (g grid) shows(s rules.Square) bool {
	return s.Row >= g.first.Row && s.Row <= g.last.Row && s.Column >= g.first.Column && s.Column <= g.last.Column
}

// square returns the cells of a square, with those that it shares.
func (g grid) square(s rules.Square) rect {
	return rect{g.area.x + (g.w+2*g.gap)*(s.Column-g.first.Column), g.area.y + (g.h+g.gap)*(s.Row-g.first.Row), g.w + g.shared(), g.h + g.sharedLines}
}

// middle returns the cell that a square's labels line up with.
func (g grid) middle(s rules.Square) (x, y int) {
	cell := g.square(s).center(1, 1)
	return cell.x, cell.y
}

// squareAt returns the square under a cell. What is shared counts for the square on the left, or above.
func (g grid) squareAt(x, y int) (rules.Square, bool) {
	if !g.area.contains(x, y) {
		return rules.Square{}, false
	}
	s := rules.Square{Row: g.first.Row + (y-g.area.y-g.sharedLines)/(g.h+g.gap), Column: g.first.Column + (x-g.area.x-g.shared())/(g.w+2*g.gap)}
	return s, g.square(s).contains(x, y)
}
