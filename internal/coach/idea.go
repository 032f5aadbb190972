package coach

import (
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// idea returns the theme that has cost some players most, over all their faults and the move that decided the game.
func (r Review) idea(moves []judgedMove, learners match.Sides, decider int) Theme {
	weights := map[Theme]float64{}

	var heaviest Theme
	for _, move := range moves {
		counts := move.isFault || move.number() == decider
		inOpening := move.n < r.round.OpeningLength()
		if !counts || inOpening || !learners.Has(move.by) {
			continue
		}

		theme := r.themeOf(move.n)
		weights[theme] += r.weightOf(move)
		if weights[theme] >= weights[heaviest] {
			heaviest = theme
		}
	}
	return heaviest
}

// weightOf counts a fault as one if it missed a win or allowed one, and else only by the chances that it cost.
func (r Review) weightOf(move judgedMove) float64 {
	judged := r.At(move.n)
	if judged.WinIn > 0 || judged.OpponentWinIn > 0 {
		return 1
	}
	return move.cost()
}

// themeOf returns the idea that was overlooked in the move that follows the first n.
func (r Review) themeOf(n int) Theme {
	judged := r.At(n)
	position := r.round.Game.Rewind(n)
	wasFoul := r.round.Game.Rewind(n+1).Outcome().Foul() != rules.NoFoul

	switch {
	case wasFoul:
		return ForbiddenPoint
	case judged.WinIn > 0 && len(judged.Line) > 0:
		return ThemeOfWin(position, judged.Line)
	}

	// Where no win was allowed, a trap that happens to be on the board had no part in it.
	theme := ThemeOfDefence(position, judged.Move)
	isTrap := theme == Overline || theme == ForbiddenPoint
	if isTrap && judged.OpponentWinIn == 0 {
		return StopAttack
	}
	return theme
}
