package solver

import (
	"slices"

	"tictactoe/rules"
)

// allows reports whether a mark may be played on a square.
func (b *board) allows(at int, mark rules.Mark) bool {
	if b.marks[at] != rules.None {
		return false
	}
	if !b.restricts(mark) || !b.mayBeFoul(at) {
		return true
	}

	game, err := rules.NewFrom(b.variant, b.setup(mark))
	if err != nil {
		panic(err) // the solver never puts a five on its board
	}
	_, err = game.Play(b.squares[at])
	return err == nil
}

// staysAllowed reports whether a mark may be played on a square, whatever the opponent plays elsewhere first.
// An X adds nothing to O's lines, but it can lift the foul that kept one of O's threes from being real.
func (b *board) staysAllowed(at int, mark rules.Mark) bool {
	if b.restricts(mark) && b.directionsHolding(at, 2) >= 2 {
		return false
	}
	return b.allows(at, mark)
}

// restricts reports whether a mark has forbidden points.
func (b *board) restricts(mark rules.Mark) bool {
	return b.variant.Rules() == rules.Renju && mark == rules.O
}

// mayBeFoul spares most moves the slow question to package rules. A foul takes two threes, or a four at least.
func (b *board) mayBeFoul(at int) bool {
	fours := b.directionsHolding(at, 3) + b.directionsHolding(at, 4)
	return fours > 0 || b.directionsHolding(at, 2) >= 2
}

// directionsHolding counts the directions in which the fullest line through a square has so many Os, and no X.
func (b *board) directionsHolding(at int, held int8) int {
	var fullest [len(steps)]int8
	for _, i := range b.linesThrough[at] {
		line := &b.lines[i]
		if line.held[rules.X] == 0 {
			fullest[line.direction] = max(fullest[line.direction], line.held[rules.O])
		}
	}

	others := func(most int8) bool { return most != held }
	return len(slices.DeleteFunc(fullest[:], others))
}

// setup returns the position, with a mark to move.
func (b *board) setup(turn rules.Mark) rules.Setup {
	setup := rules.Setup{Turn: turn}
	for at, mark := range b.marks {
		switch mark {
		case rules.O:
			setup.O = append(setup.O, b.squares[at])
		case rules.X:
			setup.X = append(setup.X, b.squares[at])
		}
	}
	return setup
}
