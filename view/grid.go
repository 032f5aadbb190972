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
	// size is that of a square, without the cells that it shares with the next.
	size
	// gap is the lines between two squares, which only classic has.
	gap int
	// sharedLines counts the lines that a square shares with the next.
	sharedLines int
	// labelsInside is set if there is no line to spare above the board for its columns' names.
	labelsInside bool
	// first and last are the corners of the part in view.
	first, last rules.Square
}

// largeSquare is the height from which a mark is computed, and not drawn by hand or lettered.
const largeSquare = 4

// sharedColumns counts the columns that a square shares with the next.
func (g grid) sharedColumns() int {
	if g.lettered() && g.w%2 == 0 {
		return 1
	}
	return 0
}

// sharesCorners reports whether four squares meet in a cell.
func (g grid) sharesCorners() bool { return g.sharedLines > 0 && g.sharedColumns() > 0 }

// hasGaps reports whether the squares stand apart.
func (g grid) hasGaps() bool { return g.gap > 0 }

// lettered reports whether a mark is one letter, and no drawing.
func (g grid) lettered() bool { return g.h == 1 || g.sharedLines > 0 }

func (g grid) large() bool { return g.h >= largeSquare }

func (g grid) shows(s rules.Square) bool {
	inRows := s.Row >= g.first.Row && s.Row <= g.last.Row
	inColumns := s.Column >= g.first.Column && s.Column <= g.last.Column
	return inRows && inColumns
}

// pitch returns the distance from one square to the next.
func (g grid) pitch() size { return size{w: g.w + g.gap*lineHeight, h: g.h + g.gap} }

// square returns the cells of a square, with those that it shares.
func (g grid) square(s rules.Square) rect {
	pitch := g.pitch()
	return rect{
		x: g.area.x + pitch.w*(s.Column-g.first.Column),
		y: g.area.y + pitch.h*(s.Row-g.first.Row),
		w: g.w + g.sharedColumns(),
		h: g.h + g.sharedLines,
	}
}

// ownLines returns the cells of a square, without the lines that it shares.
func (g grid) ownLines(s rules.Square) rect { return g.square(s).inset(0, g.sharedLines) }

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

	pitch := g.pitch()
	s := rules.Square{
		Row:    g.first.Row + (y-g.area.y-g.sharedLines)/pitch.h,
		Column: g.first.Column + (x-g.area.x-g.sharedColumns())/pitch.w,
	}
	return s, g.square(s).contains(x, y) // a gap is on no square
}
