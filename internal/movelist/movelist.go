// Package movelist writes and reads a list of squares, such as "H8 I9 J10".
package movelist

import (
	"strings"

	"tictactoe/rules"
)

// Spell returns the names of the squares, with a space between each two.
func Spell(squares []rules.Square) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = square.String()
	}
	return strings.Join(names, " ")
}

// Parse reads what Spell writes, in either case and with any white space. At a
// word that names no square it stops, and returns the squares before that word
// with [rules.ErrNotation].
func Parse(text string) ([]rules.Square, error) {
	if text == "" {
		return nil, nil
	}

	squares := make([]rules.Square, 0, strings.Count(text, " ")+1)
	for name := range strings.FieldsSeq(text) {
		square, err := rules.ParseSquare(name)
		if err != nil {
			return squares, err
		}
		squares = append(squares, square)
	}
	return squares, nil
}
