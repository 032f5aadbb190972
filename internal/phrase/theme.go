package phrase

import "tictactoe/internal/coach"

var themeNames = map[coach.Theme]string{
	coach.MakeFive:       "finishing a line",
	coach.OpenFour:       "the open four",
	coach.TwoFours:       "two fours",
	coach.FourAndThree:   "four and three",
	coach.TwoThrees:      "two threes",
	coach.ChainOfFours:   "a chain of fours",
	coach.ChainOfThreats: "a chain of threats",
	coach.QuietMove:      "a quiet move",
	coach.ForbiddenPoint: "forbidden points",
	coach.Overline:       "six in a line",
	coach.Fork:           "two ways to win",
	coach.BlockFour:      "blocking in time",
	coach.BlockThree:     "blocking a three",
	coach.StopAttack:     "stopping an attack",
}

// Theme names the idea of a puzzle, in words that can stand in a sentence.
func Theme(theme coach.Theme) string { return themeNames[theme] }
