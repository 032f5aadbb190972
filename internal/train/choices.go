package main

import "math"

// chooser is a model of which move a search will choose.
type chooser interface {
	// logits returns one for each move of a choice. The slice holds until the next call.
	logits(choice) []float32
	// addSlopes takes in how the loss grows with each logit of the latest choice.
	addSlopes(slopes []float32)
	descend(descent)
}

// fitChooser goes through the games' choices, again and again if need be. There must be at least one.
func fitChooser(c chooser, games []playedGame, plan schedule) {
	step := 0
	seen := 0
	for step < plan.steps {
		for example := range choicesIn(games) {
			// A move's slope is its share of the odds, less 1 for the chosen move.
			slopes := toShares(c.logits(example))
			slopes[0]--
			c.addSlopes(slopes)

			seen++
			if seen%batchSize == 0 {
				c.descend(plan.descent(step))
				step++
			}
			if step == plan.steps {
				return
			}
		}
	}
}

// toShares turns logits into chances that add up to 1, in place.
func toShares(logits []float32) []float32 {
	var total float32
	for i, logit := range logits {
		logits[i] = float32(math.Exp(float64(logit)))
		total += logits[i]
	}
	for i := range logits {
		logits[i] /= total
	}
	return logits
}

// crossEntropy is the mean surprise at the moves that were chosen in some games.
func crossEntropy(c chooser, games []playedGame) float64 {
	sum := 0.0
	count := 0
	for example := range choicesIn(games) {
		shares := toShares(c.logits(example))
		sum -= math.Log(float64(shares[0]))
		count++
	}
	return sum / float64(max(count, 1))
}
