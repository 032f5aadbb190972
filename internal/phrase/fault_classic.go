package phrase

import (
	"fmt"

	"tictactoe/internal/coach"
)

// classicReason is [Reason] in a child's words. At 3x3 everything is proved, so every fault misses a win or allows one.
func classicReason(fault coach.Fault, name Namer) string {
	if len(fault.Shown) == 0 {
		return Capital(name(fault.Better.Square)) + " was better."
	}

	first := fault.Shown[0]
	if fault.WinIn > 0 {
		return fmt.Sprintf("%s could have won %s.", first.Mark, classicWin(fault.Shown, name))
	}

	allows := fmt.Sprintf("Now %s can win %s.", first.Mark, classicWin(fault.Shown, name))
	better := name(fault.Better.Square)

	switch {
	case fault.OpponentWinIn == 1 && fault.Better.Square == first.Square:
		return allows + " That was the square to block."
	case fault.LossIn > 0:
		return fmt.Sprintf("%s %s would last longer.", allows, Capital(better))
	}
	return fmt.Sprintf("%s A safe square was %s.", allows, better)
}

// classicWin says how a win goes, after the word "win" or "won".
func classicWin(plays []coach.Play, name Namer) string {
	first := plays[0]
	start := name(first.Square)
	finishes := first.Finishes()

	switch {
	case len(plays) > 1:
		answer := plays[1]
		return fmt.Sprintf("with %s. If %s then takes %s, next comes %s",
			start, answer.Mark, name(answer.Square), name(plays[2].Square))
	case len(finishes) > 1:
		return fmt.Sprintf("with %s. It makes two ways to win: at %s", start, name.List(finishes, " or at "))
	case len(first.Marks()) > 0:
		return fmt.Sprintf("at %s, in line with %s", start, name.List(first.Marks(), " and "))
	}
	return "at " + start
}
