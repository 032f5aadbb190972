package coach

import (
	"errors"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// forcesFoul reports whether X, who is to move, makes a four in a line that O may not block.
func forcesFoul(position rules.Game, line []rules.Square) bool {
	if position.Variant().Rules() != rules.Renju || position.Turn() != rules.X {
		return false
	}

	for played := 1; played <= len(line); played += 2 {
		game := playLine(position, line[:played])
		blocks := squaresThatMake(engine.MakesFive, game, rules.X)
		if len(blocks) == 1 && foulAt(game, blocks[0]) != rules.NoFoul {
			return true
		}
	}
	return false
}

// foulTempts reports whether O, who is to move, is forbidden a move that looks like a win.
func foulTempts(position rules.Game) bool {
	return slices.ContainsFunc(position.Forbidden(), func(square rules.Square) bool {
		tooSlow := foulAt(position, square) == rules.TwoThrees && hasOpenThree(position, rules.X)
		return !tooSlow
	})
}

// foulHampersDefence reports whether O, who is to move, is forbidden a square in a line where X has three.
// O cannot stop that three there, nor the four that may follow.
func foulHampersDefence(position rules.Game) bool {
	const three = 3
	for _, square := range position.Forbidden() {
		for stretch := range stretchesThrough(square, lineLength(position.Variant())) {
			marks, _ := stretch.marksOf(position, rules.X)
			if len(marks) == three {
				return true
			}
		}
	}
	return false
}

// foulAt returns why the side to move may not play on a square, if Renju forbids it.
func foulAt(game rules.Game, square rules.Square) rules.Foul {
	_, err := game.Play(square)
	forbidden, _ := errors.AsType[rules.ForbiddenError](err)
	return forbidden.Foul
}

// hasFalseFour reports whether either side seems one move from a win, but would make a line that is too long.
func hasFalseFour(position rules.Game) bool {
	set := position.Variant().Rules()
	if set != rules.Exact && set != rules.Caro {
		return false
	}

	for square := range position.Variant().Squares() {
		if position.At(square) != rules.None {
			continue
		}
		if makesOverline(position, square, rules.O) || makesOverline(position, square, rules.X) {
			return true
		}
	}
	return false
}

func makesOverline(game rules.Game, square rules.Square, mark rules.Mark) bool {
	return slices.ContainsFunc(directions[:], func(d direction) bool {
		return len(unbrokenThrough(game, square, mark, d).squares) > lineLength(game.Variant())
	})
}
