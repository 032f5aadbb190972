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
	s.X = without(s.X, square)
	s.O = without(s.O, square)
	s.add(square, mark)
	return s
}

// without returns a copy of the squares that lacks one of them.
func without(squares []Square, unwanted Square) []Square {
	return slices.DeleteFunc(slices.Clone(squares), func(s Square) bool { return s == unwanted })
}

// add appends a square to the list of its mark. None has no list.
func (s *Setup) add(square Square, mark Mark) {
	switch mark {
	case X:
		s.X = append(s.X, square)
	case O:
		s.O = append(s.O, square)
	}
}

// NewFrom returns a game that has no moves yet, and starts from a set-up position.
// It gives an [OffBoardError], a [TakenError] or [ErrAlreadyWon] for one that cannot be.
func NewFrom(v Variant, setup Setup) (Game, error) {
	g := New(v)
	g.secondStarts = setup.Turn == v.First().Opponent()
	if err := g.setUp(setup.X, X); err != nil {
		return New(v), err
	}
	if err := g.setUp(setup.O, O); err != nil {
		return New(v), err
	}

	if slices.ContainsFunc(setup.X, g.hasWinThrough) || slices.ContainsFunc(setup.O, g.hasWinThrough) {
		return New(v), ErrAlreadyWon
	}
	g.stuck = g.isStuck()
	return g, nil
}

// setUp puts one side's marks on the board before the first move.
func (g *Game) setUp(squares []Square, mark Mark) error {
	for _, s := range squares {
		if err := g.checkEmpty(s); err != nil {
			return err
		}
		g.place(s, mark)
		g.setUpMarks++
	}
	return nil
}

// HasSetup reports whether the game starts from anything but an empty board and the usual turn.
func (g Game) HasSetup() bool { return g.setUpMarks > 0 || g.secondStarts }

// Position returns the board as it stands, with each side's marks in the order in which they came.
func (g Game) Position() Setup {
	position := Setup{Turn: g.turnAfter(g.Len())}

	// The order of a set-up is not kept, so its marks come in reading order.
	if g.setUpMarks > 0 {
		start := g.Rewind(0)
		for s := range g.variant.Squares() {
			position.add(s, start.at(s))
		}
	}
	for i := range g.Len() {
		position.add(g.move(i), g.turnAfter(i))
	}
	return position
}
