package engine

import (
	"iter"
	"math/bits"

	"tictactoe/rules"
)

// point is a square of a 32x32 array that holds the board and a wall round it,
// so that no step along a line needs a test of bounds. Zero is no square.
type point int

const (
	stride = 32
	points = stride * stride
	// wall is how thick the wall is, and the furthest that a stone matters along a line.
	wall = 5
)

// directions holds the step along each line.
var directions = [...]point{1, stride, stride + 1, 1 - stride}

func pointOf(s rules.Square) point { return point((s.Row-1+wall)*stride + s.Column - 1 + wall) }

func (p point) square() rules.Square {
	return rules.Square{Row: int(p/stride) - wall + 1, Column: int(p%stride) - wall + 1}
}

// onLine returns which line of a direction holds the point, and where on it the point lies.
func (p point) onLine(direction int) (line, place int) {
	row, column := int(p>>5&31), int(p&31)
	switch direction {
	case 0:
		return row, column
	case 1:
		return column, row
	case 2:
		return column - row + stride, column
	}
	return column + row, column
}

// distance counts a king's moves.
func (p point) distance(q point) int {
	down, right := int(p>>5-q>>5), int(p&31-q&31)
	return max(down, -down, right, -right)
}

// lineTo returns the direction and the steps from p to q, if q matters to p along a line.
func (p point) lineTo(q point) (direction, steps int, ok bool) {
	down, right := int(q>>5-p>>5), int(q&31-p&31)
	switch {
	case p.distance(q) > wall, p == q:
		return 0, 0, false
	case down == 0:
		return 0, right, true
	case right == 0:
		return 1, down, true
	case right == down:
		return 2, right, true
	}
	return 3, right, right == -down
}

// pointSet has a bit for each point.
type pointSet [points / 64]uint64

func (s *pointSet) flip(p point)     { s[p>>6&15] ^= 1 << (p & 63) }
func (s *pointSet) add(p point)      { s[p>>6&15] |= 1 << (p & 63) }
func (s *pointSet) has(p point) bool { return s[p>>6&15]>>(p&63)&1 == 1 }

// surround adds the points within two steps of p, and within three along a line.
func (s *pointSet) surround(p point) {
	for i, row := range [...]uint64{0b1001001, 0b0111110, 0b0111110, 0b1111111, 0b0111110, 0b0111110, 0b1001001} {
		start := p + point(i-3)*stride - 3
		s[start>>6&15] |= row << (start & 63)
	}
}

// The words of a set that can hold squares of a board.
const firstWord, endWord = wall * stride / 64, ((wall+rules.MaxSide)*stride + 63) / 64

func (s *pointSet) all() iter.Seq[point] {
	return func(yield func(point) bool) {
		for i := firstWord; i < endWord; i++ {
			for word := s[i]; word != 0; word &= word - 1 {
				if !yield(point(i*64 + bits.TrailingZeros64(word))) {
					return
				}
			}
		}
	}
}
