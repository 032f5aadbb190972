package engine

import (
	"math"

	"tictactoe/rules"
)

// Result is what a search found.
type Result struct {
	// Line is the best play found, and Move its first move. That is zero only if there is no move to search.
	Move rules.Square
	Line []rules.Square
	// Score is for the side to move. 200 is odds of e to 1.
	Score int
	// WinIn counts the mover's moves to a forced five, and LossIn the opponent's;
	// they are 0 if none was found.
	WinIn, LossIn int
	Depth, Nodes  int
}

// Chance returns the score as the mover's share of the points, from 0 to 1. Only a proof gives either end.
func (r Result) Chance() float64 {
	if r.WinIn > 0 {
		return 1
	}
	if r.LossIn > 0 {
		return 0
	}

	const leastUnproved, mostUnproved = 0.01, 0.99
	logit := float64(r.Score) / ScorePerLogit
	chance := 1 / (1 + math.Exp(-logit))
	return min(max(chance, leastUnproved), mostUnproved)
}

// combine returns the best of the threads' results, with the nodes of them all.
func combine(results []Result) Result {
	best := results[0]
	nodes := best.Nodes
	for _, other := range results[1:] {
		nodes += other.Nodes
		winsSooner := other.WinIn > 0 && other.Score > best.Score
		seesFurther := best.WinIn == 0 && other.Depth > best.Depth
		if winsSooner || seesFurther {
			best = other
		}
	}
	best.Nodes = nodes
	return best
}
