package view

import "tictactoe/rules"

// grid is where the squares of a board lie on screen. Drawing and hit testing
// both ask it, so they cannot disagree.
//
// A square is twice as many columns wide as it is lines high, so that
// diagonals look diagonal. At pitch 1 the squares are unruled; from 2 up they
// are ruled, and from 3 up their marks are drawn large.
//
//	╭ A B C ╮     ╭─A─┬─B─╮
//	│ · X · │     │ O │   │
//	│ · · O │     ├───┼───┤
//	╰───────╯     │   │ X │
//	 pitch 1      ╰───┴───╯
type grid struct {
	frame rect // with its border
	pitch int  // lines from one row to the next
	// first and last are the corners of the part in view.
	first, last rules.Square
}

const (
	maxPitch = 16
	// gutter holds the row numbers.
	gutter = 3
)

// frameSize returns the columns and lines that some squares take, with their border.
func frameSize(rows, columns, pitch int) (w, h int) {
	if pitch == 1 {
		return 2*columns + 3, rows + 2
	}
	return 2*pitch*columns + 1, pitch*rows + 1
}

// fitGrid returns the largest grid that fits the space, placed at the origin.
// If not even pitch 1 fits, it shows a part that holds the cursor and lies as
// near as it can to the part that began at first.
func fitGrid(v rules.Variant, w, h int, first, cursor rules.Square) grid {
	pitch := clamp(min((w-1)/(2*v.Columns()), (h-1)/v.Rows()), 1, maxPitch)
	rows, columns := v.Rows(), v.Columns()
	if pitch == 1 {
		rows, columns = clamp(h-2, 1, rows), clamp((w-3)/2, 1, columns)
	}
	if !v.Contains(cursor) {
		cursor = v.Center()
	}
	if !v.Contains(first) {
		first = rules.Square{Row: cursor.Row - rows/2, Column: cursor.Column - columns/2}
	}
	first.Row = clamp(clamp(first.Row, cursor.Row-rows+1, cursor.Row), 1, v.Rows()-rows+1)
	first.Column = clamp(clamp(first.Column, cursor.Column-columns+1, cursor.Column), 1, v.Columns()-columns+1)

	g := grid{pitch: pitch, first: first, last: rules.Square{Row: first.Row + rows - 1, Column: first.Column + columns - 1}}
	g.frame.w, g.frame.h = frameSize(rows, columns, pitch)
	return g
}

func (g grid) ruled() bool { return g.pitch > 1 }

func (g grid) shows(s rules.Square) bool {
	return s.Row >= g.first.Row && s.Row <= g.last.Row && s.Column >= g.first.Column && s.Column <= g.last.Column
}

// inside returns the cells of a square. Unruled, those are its mark and a gap
// on each side, which it shares with its neighbours.
func (g grid) inside(s rules.Square) rect {
	x := g.frame.x + 1 + 2*g.pitch*(s.Column-g.first.Column)
	y := g.frame.y + 1 + g.pitch*(s.Row-g.first.Row)
	if !g.ruled() {
		return rect{x, y, 3, 1}
	}
	return rect{x, y, 2*g.pitch - 1, g.pitch - 1}
}

// middle returns the cell that a square's labels line up with.
func (g grid) middle(s rules.Square) (x, y int) {
	cell := g.inside(s).center(1, 1)
	return cell.x, cell.y
}

// squareAt returns the square under a cell. Unruled, a gap counts as part of
// the square on its left.
func (g grid) squareAt(x, y int) (rules.Square, bool) {
	if !g.frame.inset(1, 1).contains(x, y) {
		return rules.Square{}, false
	}
	dx, dy := x-g.frame.x-1, y-g.frame.y-1
	if !g.ruled() {
		dx--
	}
	s := rules.Square{Row: g.first.Row + dy/g.pitch, Column: g.first.Column + dx/(2*g.pitch)}
	return s, dx >= 0 && g.inside(s).contains(x, y)
}
