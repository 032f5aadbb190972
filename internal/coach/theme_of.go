package coach

import (
	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// ThemeOfWin returns the idea of a forced win for the side to move. The line has both
// sides' moves. If it stops short of the five, the theme goes by what there is.
func ThemeOfWin(position rules.Game, line []rules.Square) Theme {
	made := threatsOf(position, line[0]).Makes

	switch {
	case made == engine.MakesFive:
		return MakeFive
	case position.Variant().IsClassic():
		return Fork
	case made == engine.MakesOpenFour:
		return OpenFour
	case made == engine.MakesFourThree:
		return FourAndThree
	case made == engine.MakesTwoThrees:
		return TwoThrees
	case made < engine.MakesOpenThree:
		return QuietMove
	}
	return ChainOfThreats
}

// ThemeOfDefence returns the idea of a move that stops a forced win.
func ThemeOfDefence(position rules.Game, move rules.Square) Theme {
	faces := threatsOf(position, move).Faces

	switch {
	case faces == engine.MakesFive:
		return BlockFour
	case position.Variant().IsClassic():
		return Fork
	case faces == engine.MakesOpenFour:
		return BlockThree
	}
	return StopAttack
}
