package coach

import (
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// The engine counts two fours as an open four, and some of Renju's false threes as open. So its
// map only finds the squares to look at. What a player is told goes by the formations on them.

// countMade returns how many formations of a grade a side would make on a square, whoever is to move.
func countMade(grade Grade, game rules.Game, square rules.Square, mark rules.Mark) int {
	next, err := withTurn(game, mark).Play(square)
	if err != nil {
		return 0
	}

	count := 0
	for _, formation := range formationsThrough(next, square) {
		if formation.Grade == grade {
			count++
		}
	}
	return count
}

// hasOpenThree reports whether a mark has a move that makes an open four, and may play it.
func hasOpenThree(game rules.Game, mark rules.Mark) bool {
	return slices.ContainsFunc(squaresThatMake(engine.MakesOpenFour, game, mark), func(square rules.Square) bool {
		return countMade(AnOpenFour, game, square, mark) > 0
	})
}

// squaresThatMake returns the squares on which a mark may make a kind of threat, whoever is to move.
func squaresThatMake(kind engine.Threat, game rules.Game, mark rules.Mark) []rules.Square {
	threatMap := borrowThreatMap(game)
	defer threatMaps.Put(threatMap)
	return threatMap.Squares(mark, kind)
}
