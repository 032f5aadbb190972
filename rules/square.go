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

// letters is how many columns can be named by a letter.
const letters = 26

// String returns the column letter and the row, as "H8". A square that has no
// such name is written as "row,column".
func (s Square) String() string {
	hasLetter := s.Column >= 1 && s.Column <= letters
	hasNumber := s.Row >= 0 && s.Row <= math.MaxUint16
	if !hasLetter || !hasNumber {
		return fmt.Sprintf("%d,%d", s.Row, s.Column)
	}
	return string(rune('A'+s.Column-1)) + strconv.Itoa(s.Row)
}
