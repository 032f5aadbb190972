package rules

import (
	"fmt"
	"iter"
)

// MinSide and MaxSide bound the rows and the columns of five in a row.
const (
	MinSide = 5
	MaxSide = 20
)

const (
	classicSide  = 3
	standardSide = 15
	// five is the length of a winning line at five in a row.
	five = 5
)

// Variant is a board and the rules played on it. The zero value is classic.
type Variant struct {
	// rows and columns are 0 for classic.
	rows, columns int
	set           RuleSet
}

// Classic returns three in a row on 3x3, where X moves first.
func Classic() Variant { return Variant{} }

// FiveInARow returns freestyle five in a row on the given board, where O moves
// first. A side outside [MinSide] to [MaxSide] gives [ErrSize].
func FiveInARow(rows, columns int) (Variant, error) {
	if min(rows, columns) < MinSide || max(rows, columns) > MaxSide {
		return Variant{}, ErrSize
	}
	return Variant{rows: rows, columns: columns}, nil
}

// Standard returns five in a row on its usual board, 15x15.
func Standard() Variant { return Variant{rows: standardSide, columns: standardSide} }

// NewVariant returns the game played on a board of this size: classic on 3x3,
// and otherwise what [FiveInARow] returns.
func NewVariant(rows, columns int) (Variant, error) {
	if rows == classicSide && columns == classicSide {
		return Classic(), nil
	}
	return FiveInARow(rows, columns)
}

// Rules returns the variant's rule set. Classic's is [Freestyle].
func (v Variant) Rules() RuleSet { return v.set }

// WithRules returns the same board under another rule set. Classic has only one, and stays as it is.
func (v Variant) WithRules(set RuleSet) Variant {
	if v.IsClassic() || !set.isKnown() {
		return v
	}
	v.set = set
	return v
}

// IsClassic reports whether this is the 3x3 game.
func (v Variant) IsClassic() bool { return v == Variant{} }

// Rows returns the height of the board.
func (v Variant) Rows() int { return max(v.rows, classicSide) }

// Columns returns the width of the board.
func (v Variant) Columns() int { return max(v.columns, classicSide) }

// First returns the mark that moves first.
func (v Variant) First() Mark {
	if v.IsClassic() {
		return X
	}
	return O
}

// Contains reports whether the square is on the board.
func (v Variant) Contains(s Square) bool {
	return s.Row >= 1 && s.Row <= v.Rows() && s.Column >= 1 && s.Column <= v.Columns()
}

// Center returns the middle square; on an even side, the first of the two.
func (v Variant) Center() Square {
	return Square{Row: (v.Rows() + 1) / 2, Column: (v.Columns() + 1) / 2}
}

// Squares yields every square in reading order.
func (v Variant) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for row := 1; row <= v.Rows(); row++ {
			for column := 1; column <= v.Columns(); column++ {
				if !yield(Square{Row: row, Column: column}) {
					return
				}
			}
		}
	}
}

// String returns only the rows and columns, as [ParseVariant] reads them: "12x20".
func (v Variant) String() string { return fmt.Sprintf("%dx%d", v.Rows(), v.Columns()) }

func (v Variant) area() int { return v.Rows() * v.Columns() }

// goal is how many marks in a line win.
func (v Variant) goal() int {
	if v.IsClassic() {
		return classicSide
	}
	return five
}
