package coach

import "tictactoe/internal/engine"

// Verdict is what was wrong with a move, if anything.
type Verdict string

// The verdicts.
const (
	MissedWin Verdict = "missed win"
	Blunder   Verdict = "blunder"
	Mistake   Verdict = "mistake"
)

const (
	// A move that loses this much of the mover's chances gets a verdict, though nothing is proved.
	mistakeLoss = 0.22
	blunderLoss = 0.45

	// stillWinning is the least chance that excuses leaving a forced win.
	stillWinning = 0.8
	// obviousWinIn is the longest win that a player who has already lost is expected to see coming.
	obviousWinIn = 2
)

// verdict judges a move that is not the engine's best, given the position after it.
// The chances are the mover's.
func verdict(best engine.Result, after Assessment, chanceBefore, chanceAfter float64) Verdict {
	if best.WinIn > 0 {
		if best.WinIn == 1 || chanceAfter < stillWinning {
			return MissedWin
		}
		return ""
	}

	chanceLost := chanceBefore - chanceAfter
	loses := after.WinIn > 0
	losesNeedlessly := loses && best.LossIn == 0
	if losesNeedlessly || chanceLost >= blunderLoss {
		return Blunder
	}

	hastensLoss := loses && after.WinIn <= obviousWinIn && after.WinIn < best.LossIn
	if hastensLoss || chanceLost >= mistakeLoss {
		return Mistake
	}
	return ""
}
