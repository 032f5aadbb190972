package rules

import (
	"errors"
	"slices"
)

// ErrAlreadyWon refuses a set-up that holds a winning line.
var ErrAlreadyWon = errors.New("the set-up position already holds a winning line")

// Setup is a position to start from, not yet checked.
type Setup struct {
	X, O []Square
	// Turn is who moves first; None is whoever usually does.
	Turn Mark
}

// With returns the set-up with a mark on a square, in place of any that was there. None empties it.
func (s Setup) With(square Square, mark Mark) Setup {
	for own, squares := range map[Mark]*[]Square{X: &s.X, O: &s.O} {
		if *squares = slices.DeleteFunc(slices.Clone(*squares), func(other Square) bool { return other == square }); own == mark {
			*squares = append(*squares, square)
		}
	}
	return s
}

// NewFrom returns a game that has no moves yet, and starts from a set-up position.
// It gives an [OffBoardError], a [TakenError] or [ErrAlreadyWon] for one that cannot be.
func NewFrom(v Variant, setup Setup) (Game, error) {
	g := Game{variant: v, secondStarts: setup.Turn == v.First().Opponent()}
	for i, s := range slices.Concat(setup.X, setup.O) {
		if err := g.checkEmpty(s); err != nil {
			return New(v), err
		}
		if g.setUp++; i < len(setup.X) {
			g.toggle(s, X)
		} else {
			g.toggle(s, O)
		}
	}
	if slices.ContainsFunc(slices.Concat(setup.X, setup.O), func(s Square) bool { return g.linesThrough(s) != nil }) {
		return New(v), ErrAlreadyWon
	}
	g.stuck = g.isStuck()
	return g, nil
}

// HasSetup reports whether the game starts from anything but an empty board and the usual turn.
func (g Game) HasSetup() bool { return g.setUp > 0 || g.secondStarts }

// Position returns the board as it stands, with each side's marks in the order in which they came.
func (g Game) Position() Setup {
	position, start := Setup{Turn: g.mover(g.Len())}, g.Rewind(0)
	var squares []Square
	for s := range g.variant.Squares() {
		if g.setUp == 0 {
			break
		}
		if start.at(s) != None {
			squares = append(squares, s)
		}
	}
	for _, s := range append(squares, g.Moves()...) {
		if g.at(s) == X {
			position.X = append(position.X, s)
		} else {
			position.O = append(position.O, s)
		}
	}
	return position
}
