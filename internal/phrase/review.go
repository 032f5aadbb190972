package phrase

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/rules"
)

// Chance says how a position stands.
func Chance(position rules.Game, a coach.Assessment) string {
	switch {
	case position.Variant().IsClassic():
		return Capital(ClassicOutlook(a.Chance)) + "."
	case a.WinIn > 0:
		return fmt.Sprintf("%s has a forced win in %d.", position.Turn(), a.WinIn)
	case a.LossIn == 1 && coach.BlockIsForbidden(position):
		return fmt.Sprintf("%s may not block the four, since that square is forbidden.", position.Turn())
	case a.LossIn > 0:
		return fmt.Sprintf("%s has a forced win in %d.", position.Turn().Opponent(), a.LossIn)
	}
	return "O's chances look like " + Percent(a.Chance) + "."
}

// ClassicOutlook words O's chances at 3x3, where they are all, half or none.
func ClassicOutlook(chance float64) string {
	switch chance {
	case 1:
		return "O has a way to win"
	case 0:
		return "X has a way to win"
	}
	return "the game is even"
}

// VerdictSign returns what stands for a verdict in a list of moves, or nothing for none.
func VerdictSign(v rules.Variant, verdict coach.Verdict) string {
	switch {
	case verdict == "":
		return ""
	case verdict == coach.MissedWin:
		return "miss"
	case v.IsClassic():
		return "oops"
	case verdict == coach.Blunder:
		return "??"
	}
	return "?"
}

// VerdictSigns explains those signs, and the marks on the board.
func VerdictSigns(v rules.Variant) string {
	if v.IsClassic() {
		return "oops is a move that lets the other side win, and miss one that lets your own win go. " +
			"! shows a better square."
	}
	return "? is a mistake, ?? a blunder and miss a missed win. " +
		"On the board, ! is the better move and 1 the reply."
}
