package match

import "tictactoe/rules"

// LineIsWon reports whether the host has won on the board, even if moves have been undone since.
func (r Round) LineIsWon() bool {
	winner := r.Line.Outcome().Winner()
	return winner != rules.None && r.Seat(winner) == Host
}

// CanBeHelped reports whether advice would now be the host's first, and could still change the result.
func (r Round) CanBeHelped() bool {
	return !r.Helped && !r.Over() && !r.LineIsWon()
}

// HelpedWin reports whether the host has won, and had help.
func (r Round) HelpedWin() bool {
	return r.Helped && r.Winner() == r.Mark(Host)
}
