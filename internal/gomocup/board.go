package gomocup

import (
	"errors"
	"fmt"
	"slices"

	"tictactoe/rules"
)

var errNotStarted = errors.New("there is no board yet: send START first")

// owner is the protocol's number for whose a stone is.
type owner int

const (
	ownStone       owner = 1
	opponentsStone owner = 2
)

// board is the stones that the manager has told of. It is not a rules.Game, since
// they may come in any order, and either side may have any number.
type board struct {
	// started is false until the manager has given a size.
	started   bool
	variant   rules.Variant
	own       []rules.Square
	opponents []rules.Square
}

// start makes the board an empty one of the given size.
func (b *board) start(width, height int) error {
	variant, err := rules.FiveInARow(height, width)
	if err != nil {
		return fmt.Errorf("a side must be from %d to %d", rules.MinSide, rules.MaxSide)
	}
	*b = board{started: true, variant: variant}
	return nil
}

func (b *board) clear() error {
	if !b.started {
		return errNotStarted
	}
	b.own = nil
	b.opponents = nil
	return nil
}

func (b *board) add(square rules.Square, whose owner) error {
	switch {
	case !b.started:
		return errNotStarted
	case !b.variant.Contains(square):
		return fmt.Errorf("%s is off the board", formatPoint(square))
	case b.isTaken(square):
		return fmt.Errorf("%s is already taken", formatPoint(square))
	}

	switch whose {
	case ownStone:
		b.own = append(b.own, square)
	case opponentsStone:
		b.opponents = append(b.opponents, square)
	default:
		return fmt.Errorf("a stone belongs to 1 or 2, not %d", whose)
	}
	return nil
}

func (b *board) remove(square rules.Square) error {
	if !b.isTaken(square) {
		return fmt.Errorf("there is no stone on %s", formatPoint(square))
	}
	isSquare := func(other rules.Square) bool { return other == square }
	b.own = slices.DeleteFunc(b.own, isSquare)
	b.opponents = slices.DeleteFunc(b.opponents, isSquare)
	return nil
}

func (b *board) isTaken(square rules.Square) bool {
	return slices.Contains(b.own, square) || slices.Contains(b.opponents, square)
}

// vacant counts the empty squares.
func (b *board) vacant() int {
	return b.variant.Rows()*b.variant.Columns() - len(b.own) - len(b.opponents)
}

// position has the engine to move. The engine is O, who moved first, unless it has fewer stones.
func (b *board) position() rules.Setup {
	if len(b.own) < len(b.opponents) {
		return rules.Setup{X: b.own, O: b.opponents, Turn: rules.X}
	}
	return rules.Setup{O: b.own, X: b.opponents, Turn: rules.O}
}
