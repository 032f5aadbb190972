package coach

import (
	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// ThemeOfWin returns the idea of a forced win for the side to move. The line has both
// sides' moves. If it stops short of the five, the theme goes by what there is.
func ThemeOfWin(position rules.Game, line []rules.Square) Theme {
	first := line[0]
	made := threatsOf(position, first).Makes

	switch {
	case made == engine.MakesFive:
		return MakeFive
	case position.Variant().IsClassic():
		return Fork
	case made == engine.MakesOpenFour && countMade(AnOpenFour, position, first, position.Turn()) > 0:
		return OpenFour
	case made == engine.MakesOpenFour:
		return TwoFours
	case forcesFoul(position, line) || foulTempts(position):
		return ForbiddenPoint
	case overlineMisleads(position):
		return Overline
	}

	threes := countMade(AnOpenThree, position, first, position.Turn())
	isFour := made >= engine.MakesFour

	switch {
	case made == engine.MakesFourThree && threes > 0:
		return FourAndThree
	case winsByFours(position, line):
		return ChainOfFours
	case !isFour && threes > 1:
		return TwoThrees
	case !isFour && threes == 0:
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
	case foulHampersDefence(position):
		return ForbiddenPoint
	case overlineMisleads(position):
		return Overline
	case hasOpenThree(position, position.Turn().Opponent()):
		return BlockThree
	}
	return StopAttack
}

// winsByFours reports whether the side to move plays only fours in a line, up to one that cannot be stopped.
func winsByFours(position rules.Game, line []rules.Square) bool {
	for n := 0; n < len(line); n += 2 {
		made := threatsOf(playLine(position, line[:n]), line[n]).Makes
		if made < engine.MakesFour {
			return false
		}
		if made >= engine.MakesOpenFour {
			return true
		}
	}
	return false
}
