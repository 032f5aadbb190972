package coach

import (
	"math"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
)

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

	evenChance = 0.5
	// lopsidedLead is how far from even an opening may leave the chances. It is more than
	// mistakeLoss, since a short search is least sure of a board that is nearly empty.
	lopsidedLead = 0.25

	// stillWinning is the least chance that excuses leaving a forced win, unless that is no longer than shortWinIn.
	stillWinning = 0.9
	shortWinIn   = 3
	// asGoodAsLost is the chance under which a longer search mostly proves the loss.
	asGoodAsLost = 0.05
	// obviousWinIn is the longest win that a player who has already lost is expected to see coming.
	obviousWinIn = 2
)

// withVerdict judges the move that follows the first n of a game, by the assessments before and after it.
func withVerdict(round match.Round, n int, before, after Assessment) Assessment {
	before.Verdict = ""
	if !before.Done || !after.Done {
		return before
	}

	if n < round.OpeningLength() {
		before.OpponentWinIn = 0 // nobody has a side yet, and so no opponent
		before.OnBalance = round.EndsPlacing(n)
		if before.OnBalance {
			before.Verdict = balanceVerdict(after.Chance)
		}
		return before
	}

	next := round.Game.Rewind(n + 1)
	mover := next.At(next.Last())
	won := next.Outcome().Winner() == mover
	if next.Last() != before.Move && !won {
		had := chanceFor(mover, before.Chance)
		kept := chanceFor(mover, after.Chance)
		before.Verdict = verdict(before.Result, after, had, kept)
	}
	return before
}

// balanceVerdict judges a mark after which the other player may choose the better side.
func balanceVerdict(chance float64) Verdict {
	lead := math.Abs(chance - evenChance)

	switch {
	case lead >= blunderLoss:
		return Blunder
	case lead >= lopsidedLead:
		return Mistake
	}
	return ""
}

// verdict judges a move that is not the engine's best, given the position after it.
// The chances are the mover's.
func verdict(best engine.Result, after Assessment, chanceBefore, chanceAfter float64) Verdict {
	if best.WinIn > 0 {
		keepsWin := after.LossIn > 0
		dropsShortWin := best.WinIn <= shortWinIn && !keepsWin
		if best.WinIn == 1 || dropsShortWin || chanceAfter < stillWinning {
			return MissedWin
		}
		return ""
	}

	loses := after.WinIn > 0
	if chanceBefore < asGoodAsLost {
		couldLastLonger := best.LossIn == 0 || after.WinIn < best.LossIn
		if loses && after.WinIn <= obviousWinIn && couldLastLonger {
			return Mistake
		}
		return ""
	}

	chanceLost := chanceBefore - chanceAfter
	switch {
	case loses, chanceLost >= blunderLoss:
		return Blunder
	case chanceLost >= mistakeLoss:
		return Mistake
	}
	return ""
}
