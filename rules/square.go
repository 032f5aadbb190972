package rules

import (
	"fmt"
	"math"
	"strconv"
)

// Square is a place on a board, counted from 1. The zero value is on no board.
type Square struct {
	Row, Column int
}

const letters = 26

// String returns the column letter and the row, as "H8". A square that has no
// such name is written as "row,column".
func (s Square) String() string {
	if s.Column < 1 || s.Column > letters || s.Row < 0 || s.Row > math.MaxUint16 {
		return fmt.Sprintf("%d,%d", s.Row, s.Column)
	}
	return string(rune('A'+s.Column-1)) + strconv.Itoa(s.Row)
}

// direction is one step along a line.
type direction struct{ down, right int }

var directions = [...]direction{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func (s Square) step(d direction, times int) Square {
	return Square{Row: s.Row + d.down*times, Column: s.Column + d.right*times}
}
