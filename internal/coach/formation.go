package coach

import (
	"slices"

	"tictactoe/rules"
)

// Grade is how near the marks of one line are to a win.
type Grade uint8

// The grades, the weakest first. At 3x3, two in a line are a four, and three are a five.
const (
	// AnOpenTwo is one mark short of an open three, and AThree one short of a four that can be blocked.
	AnOpenTwo Grade = iota + 1
	AThree
	AnOpenThree
	AFour
	AnOpenFour
	AFive
)

// forces reports whether the grade must be answered.
func (g Grade) forces() bool { return g >= AnOpenThree }

// Formation is some marks of one side in one line.
type Formation struct {
	Grade Grade
	// Marks runs from one end to the other.
	Marks []rules.Square
	// Finishes is where a four wins.
	Finishes []rules.Square
}

// formationsThrough returns what the mark on a square is part of, the strongest first.
func formationsThrough(game rules.Game, square rules.Square) []Formation {
	forbidden := forbiddenTo(game, game.At(square))

	var formations []Formation
	for _, d := range directions {
		formations = append(formations, newLane(game, square, d, forbidden).formations()...)
	}

	slices.SortStableFunc(formations, func(a, b Formation) int { return int(b.Grade) - int(a.Grade) })
	return formations
}

// forbiddenTo returns where a side could not play if it were its turn.
func forbiddenTo(game rules.Game, mark rules.Mark) []rules.Square {
	if game.Variant().Rules() != rules.Renju || mark != rules.O {
		return nil
	}

	return withTurn(game, mark).Forbidden()
}

// withTurn returns a game's position with a side to move. A game that is over stays as it is.
func withTurn(game rules.Game, mark rules.Mark) rules.Game {
	position := game.Position()
	position.Turn = mark

	turned, err := rules.NewFrom(game.Variant(), position)
	if err != nil {
		return game
	}
	return turned
}

// worthNaming returns the strongest of some formations, and the next if the two count together.
func worthNaming(formations []Formation) []Formation {
	if len(formations) < 2 {
		return formations
	}

	first := formations[0].Grade
	second := formations[1].Grade
	enoughAlone := first >= AnOpenFour || (first.forces() && !second.forces())
	if enoughAlone {
		return formations[:1]
	}
	return formations[:2]
}
