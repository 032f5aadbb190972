package rules

import (
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// Square is a place on a board, counted from 1. The zero value is on no board.
type Square struct {
	Row, Column int
}

const letters = 26

var numberedSquare = regexp.MustCompile(`^(\d{1,9})(?:\s*[,;]\s*|\s+)(\d{1,9})$`)

// ParseSquare reads a row and a column ("2 3", "12,7"), or a column letter and
// a row ("h8"). It does not know the board, so [Game.Play] may still refuse
// the square. Any other text gives [ErrNotation].
func ParseSquare(text string) (Square, error) {
	text = strings.TrimSpace(text)
	// Saved games hold thousands of these, so they go without a pattern.
	if text != "" {
		column := int(text[0]|0x20) - 'a' + 1 // in either case
		if row, err := strconv.ParseUint(strings.TrimSpace(text[1:]), 10, 16); err == nil && column >= 1 && column <= letters {
			return Square{Row: int(row), Column: column}, nil
		}
	}
	if parts := numberedSquare.FindStringSubmatch(text); parts != nil {
		return Square{Row: number(parts[1]), Column: number(parts[2])}, nil
	}
	return Square{}, ErrNotation
}

// number converts digits that a pattern has already bounded in length.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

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
