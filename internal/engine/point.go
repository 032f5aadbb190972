package engine

import "tictactoe/rules"

// point is a square of a 32x32 array that holds the board and a wall round it,
// so that no step along a line needs a test of bounds.
type point int

// noPoint lies in the wall, and stands for no square.
const noPoint point = 0

const (
	strideBits = 5
	stride     = 1 << strideBits // from one row to the next
	strideMask = stride - 1

	pointBits = 2 * strideBits
	points    = 1 << pointBits
	pointMask = points - 1

	// maxReach is the furthest that a stone matters along a line.
	maxReach  = 5
	wallWidth = maxReach
)

// direction is one of the four ways in which a line can run.
type direction int

const (
	across direction = iota
	down
	falling
	rising
	directions

	directionMask = directions - 1
)

// slants is the kinds of direction: straight and diagonal.
const slants = 2

func (d direction) slant() int { return oneIf(d >= falling) }

// stepAlong leads from a point to the next one in each direction.
var stepAlong = [directions]point{across: 1, down: stride, falling: 1 + stride, rising: 1 - stride}

func pointOf(s rules.Square) point {
	row := s.Row - 1 + wallWidth
	column := s.Column - 1 + wallWidth
	return point(row*stride + column)
}

func (p point) square() rules.Square {
	return rules.Square{Row: p.row() - wallWidth + 1, Column: p.column() - wallWidth + 1}
}

// row and column count from the outside of the wall.
func (p point) row() int    { return int(p >> strideBits & strideMask) }
func (p point) column() int { return int(p & strideMask) }

// moved returns the point some steps away along a line.
func (p point) moved(d direction, steps int) point { return p + point(steps)*stepAlong[d] }

const (
	// linesPerDirection is enough for the diagonals, of which there are the most.
	linesPerDirection = 2 * stride
	lineMask          = linesPerDirection - 1
)

// onLine returns which line of a direction holds the point, and how far along it the point lies.
func (p point) onLine(d direction) (line, offset int) {
	row := p.row()
	column := p.column()
	switch d {
	case across:
		return row, column
	case down:
		return column, row
	case falling:
		return column - row + stride, column
	default:
		return column + row, column
	}
}

// distance counts a king's moves.
func (p point) distance(q point) int {
	rows := q.row() - p.row()
	columns := q.column() - p.column()
	return max(rows, -rows, columns, -columns)
}

// lineTo returns the direction and the steps from p to q, if q is another point in line with p and within reach.
func (p point) lineTo(q point) (d direction, steps int, ok bool) {
	rows := q.row() - p.row()
	columns := q.column() - p.column()
	switch {
	case p.distance(q) > maxReach, p == q:
		return 0, 0, false
	case rows == 0:
		return across, columns, true
	case columns == 0:
		return down, rows, true
	case columns == rows:
		return falling, columns, true
	case columns == -rows:
		return rising, columns, true
	}
	return 0, 0, false
}

func (p point) inLineWith(q point) bool {
	_, _, ok := p.lineTo(q)
	return ok
}
