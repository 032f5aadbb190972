package rules

import (
	"errors"
	"strings"
)

// Numbering is the side of the board from which people count its rows.
// A [Square] itself always counts them from the top.
type Numbering uint8

// The numberings. Renju players and their programs count from the bottom.
const (
	FromTop Numbering = iota
	FromBottom
)

// ErrNumbering refuses a text that names no numbering.
var ErrNumbering = errors.New("the numbering must be top or bottom")

// Row turns a row into the number that people give it, or the other way round.
func (n Numbering) Row(v Variant, row int) int {
	if n == FromBottom {
		return v.Rows() + 1 - row
	}
	return row
}

// Convert does the same for a square. One that is off the board stays as it is, so that
// a refusal repeats what was typed.
func (n Numbering) Convert(v Variant, s Square) Square {
	if v.Contains(s) {
		s.Row = n.Row(v, s.Row)
	}
	return s
}

// String returns "top" or "bottom".
func (n Numbering) String() string {
	if n == FromBottom {
		return "bottom"
	}
	return "top"
}

// MarshalText returns the numbering's name.
func (n Numbering) MarshalText() ([]byte, error) { return []byte(n.String()), nil }

// UnmarshalText reads a name in either case. Any other text gives [ErrNumbering].
func (n *Numbering) UnmarshalText(text []byte) error {
	for _, known := range []Numbering{FromTop, FromBottom} {
		if strings.EqualFold(normalize(string(text)), known.String()) {
			*n = known
			return nil
		}
	}
	return ErrNumbering
}
