package phrase

import (
	"fmt"
	"strings"

	"tictactoe/rules"
)

// Namer is a way to name a square. The full screen and line mode each have their own.
type Namer func(rules.Square) string

// On names the squares of a board as its labels would have them read.
func On(v rules.Variant, numbering rules.Numbering) Namer {
	if v.IsClassic() {
		return InWords(v, numbering)
	}
	return Briefly(v, numbering)
}

// Briefly is [On] for a narrow column: "H8", or on 3x3 "2,3".
func Briefly(v rules.Variant, numbering rules.Numbering) Namer {
	return func(s rules.Square) string {
		s = numbering.Convert(v, s)
		if v.IsClassic() {
			return fmt.Sprintf("%d,%d", s.Row, s.Column)
		}
		return s.String()
	}
}

// InWords names the squares of a board by their rows and columns.
func InWords(v rules.Variant, numbering rules.Numbering) Namer {
	return func(s rules.Square) string {
		s = numbering.Convert(v, s)
		return fmt.Sprintf("row %d, column %d", s.Row, s.Column)
	}
}

// List names some squares.
func (name Namer) List(squares []rules.Square, separator string) string {
	names := make([]string, len(squares))
	for i, square := range squares {
		names[i] = name(square)
	}
	return strings.Join(names, separator)
}
