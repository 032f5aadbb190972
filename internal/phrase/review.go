package phrase

import (
	"fmt"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// Mistake says what was wrong with the move that was played in a position.
// Only what is proved is said as a fact.
func Mistake(position rules.Game, a coach.Assessment, name Namer) string {
	mover := position.Turn()
	opponent := mover.Opponent()
	better := name(a.Move)

	switch {
	case a.WinIn == 1:
		return Capital(better) + " would have won at once."
	case a.WinIn > 0:
		return fmt.Sprintf("%s would have forced a win in %d.", Capital(better), a.WinIn)
	case a.LossIn > 0:
		return fmt.Sprintf("The game was already lost, but %s holds out longer.", better)
	case a.OpponentWinIn > 0 && isDecisive(a.ReplyMakes):
		made := shape(position.Variant(), a.ReplyMakes)
		return fmt.Sprintf("This let %s make %s. Better was %s.", opponent, made, better)
	case a.OpponentWinIn > 0:
		return fmt.Sprintf("This gave %s a forced win in %d. Better was %s.", opponent, a.OpponentWinIn, better)
	}
	return fmt.Sprintf("This seems to cost %s much of its chances. %s looks better.", mover, Capital(better))
}

// JudgedMove names the last move of a game and its verdict, and says what was wrong with it.
func JudgedMove(game rules.Game, a coach.Assessment, name Namer) string {
	reason := Mistake(game.Rewind(game.Len()-1), a, name)
	return fmt.Sprintf("%s, %s: %s", Capital(name(game.Last())), a.Verdict, reason)
}

// isDecisive reports whether a shape alone explains a loss. A single four or three does not.
func isDecisive(made engine.Threat) bool {
	switch made {
	case engine.MakesTwoThrees, engine.MakesFourThree, engine.MakesOpenFour, engine.MakesFive:
		return true
	}
	return false
}

// Chance says how a position stands.
func Chance(position rules.Game, a coach.Assessment) string {
	switch {
	case a.WinIn > 0:
		return fmt.Sprintf("%s has a forced win in %d.", position.Turn(), a.WinIn)
	case a.LossIn == 1 && mayNotBlock(position):
		return fmt.Sprintf("%s may not block the four, since that square is forbidden.", position.Turn())
	case a.LossIn > 0:
		return fmt.Sprintf("%s has a forced win in %d.", position.Turn().Opponent(), a.LossIn)
	case position.Variant().IsClassic():
		return "With best play it is a draw."
	}
	return "O's chances look like " + Percent(a.Chance) + "."
}

// mayNotBlock reports whether the side to move faces a five on a square that Renju forbids it.
func mayNotBlock(position rules.Game) bool {
	swapped := position.Position()
	swapped.Turn = swapped.Turn.Opponent()
	opponents, err := rules.NewFrom(position.Variant(), swapped)
	if err != nil {
		return false
	}

	return slices.ContainsFunc(position.Forbidden(), func(square rules.Square) bool {
		after, _ := opponents.Play(square) // a refusal leaves it unwon
		return after.Outcome().Winner() == swapped.Turn
	})
}
