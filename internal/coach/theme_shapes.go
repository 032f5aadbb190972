package coach

import (
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// The engine counts two fours as an open four, and some of Renju's false threes as open.
// A theme is told to the player, so it goes by the shapes on the board.

// unbrokenLine is the marks of one side that touch each other in a direction.
type unbrokenLine struct {
	squares []rules.Square
	// before and after are the squares just past its ends.
	before, after rules.Square
}

// unbrokenThrough returns the line that a mark on a square is part of, or would be.
func unbrokenThrough(game rules.Game, square rules.Square, mark rules.Mark, d direction) unbrokenLine {
	line := unbrokenLine{
		squares: []rules.Square{square},
		before:  d.from(square, -1),
		after:   d.from(square, 1),
	}
	for game.At(line.before) == mark {
		line.squares = append(line.squares, line.before)
		line.before = d.from(line.before, -1)
	}
	for game.At(line.after) == mark {
		line.squares = append(line.squares, line.after)
		line.after = d.from(line.after, 1)
	}
	return line
}

// openFourAt returns the open four that a mark on a square would make in a direction, or nil.
// That is four in a row, which either end would make a winning line.
func openFourAt(game rules.Game, square rules.Square, mark rules.Mark, d direction) []rules.Square {
	variant := game.Variant()
	line := unbrokenThrough(game, square, mark, d)
	if len(line.squares) != lineLength(variant)-1 {
		return nil
	}

	wins := func(end, beyond rules.Square) bool {
		length := lineLength(variant)
		if game.At(beyond) == mark {
			length++
		}
		empty := variant.Contains(end) && game.At(end) == rules.None
		return empty && variant.Rules().Wins(mark, length, false)
	}
	if wins(line.before, d.from(line.before, -1)) && wins(line.after, d.from(line.after, 1)) {
		return line.squares
	}
	return nil
}

func makesOpenFour(game rules.Game, square rules.Square, mark rules.Mark) bool {
	return slices.ContainsFunc(directions[:], func(d direction) bool {
		return openFourAt(game, square, mark, d) != nil
	})
}

// hasOpenThree reports whether a mark has a move that makes an open four, and may play it.
func hasOpenThree(game rules.Game, mark rules.Mark) bool {
	return slices.ContainsFunc(squaresThatMake(engine.MakesOpenFour, game, mark), func(square rules.Square) bool {
		return makesOpenFour(game, square, mark)
	})
}

// openThreesMadeBy counts the directions in which a move makes an open three.
func openThreesMadeBy(position rules.Game, move rules.Square) int {
	mark := position.Turn()
	after := playLine(position, []rules.Square{move})
	continuations := squaresThatMake(engine.MakesOpenFour, after, mark)

	threes := 0
	for _, d := range directions {
		usesMove := func(square rules.Square) bool { return slices.Contains(openFourAt(after, square, mark, d), move) }
		if slices.ContainsFunc(continuations, usesMove) {
			threes++
		}
	}
	return threes
}

// squaresThatMake returns the squares on which a mark may make a kind of threat, whoever is to move.
func squaresThatMake(kind engine.Threat, game rules.Game, mark rules.Mark) []rules.Square {
	threatMap := borrowThreatMap(game)
	defer threatMaps.Put(threatMap)
	return threatMap.Squares(mark, kind)
}
