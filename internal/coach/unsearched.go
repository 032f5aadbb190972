package coach

import (
	"math"
	"math/rand/v2"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// unsearchedMove plays as a person does who does not read ahead: what looks best
// along the lines that they notice. It reports false if there is no move near the marks.
func (w *worker) unsearchedMove(game rules.Game, s skill, random *rand.Rand) (rules.Square, bool) {
	threats := &w.threatMap
	threats.SetPosition(game.Variant(), game.Position())

	if wins := threats.Squares(game.Turn(), engine.MakesFive); len(wins) > 0 {
		return wins[0], true
	}

	ownMissRate := s.missRate / 2
	otherMissRate := s.missRate
	facesFour := len(threats.Squares(game.Turn().Opponent(), engine.MakesFive)) > 0
	if facesFour {
		otherMissRate /= 3 // a four is hard to miss
	}
	ownUnseen := drawUnseen(ownMissRate, random)
	otherUnseen := drawUnseen(otherMissRate, random)

	var best rules.Square
	highest := math.Inf(-1)
	for square, logit := range threats.Moves(ownUnseen, otherUnseen) {
		// With Gumbel noise, taking the highest draws each move in proportion to its odds.
		noisy := logit - s.temperature*math.Log(random.ExpFloat64())
		if noisy > highest {
			best = square
			highest = noisy
		}
	}
	return best, best != rules.Square{}
}

// drawUnseen draws the directions that are overlooked: each diagonal at the
// miss rate, and rows and columns at half of it.
func drawUnseen(missRate float64, random *rand.Rand) engine.Directions {
	var unseen engine.Directions
	overlook := func(direction engine.Directions, chance float64) {
		if random.Float64() < chance {
			unseen |= direction
		}
	}

	overlook(engine.Across, missRate/2)
	overlook(engine.Down, missRate/2)
	overlook(engine.Falling, missRate)
	overlook(engine.Rising, missRate)
	return unseen
}
