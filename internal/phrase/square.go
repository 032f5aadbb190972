package phrase

import (
	"fmt"
	"strings"

	"tictactoe/rules"
)

// Namer is a way to name a square. The full screen and line mode each have their own.
type Namer func(rules.Square) string

// On returns the full screen's way to name the squares of a board.
func On(v rules.Variant) Namer {
	return func(s rules.Square) string { return Square(v, s) }
}

// List names some squares.
func (name Namer) List(squares []rules.Square, separator string) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = name(square)
	}
	return strings.Join(names, separator)
}

// Square names a square as the board's labels would have it read.
func Square(v rules.Variant, s rules.Square) string {
	if v.IsClassic() {
		return Numbered(s)
	}
	return s.String()
}

// Numbered names a square by its row and column.
func Numbered(s rules.Square) string {
	return fmt.Sprintf("row %d, column %d", s.Row, s.Column)
}
