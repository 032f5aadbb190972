package engine

import "math"

// This file holds the heuristics for what not to search, or to search less deeply.
// Judge a change to any of them by a match of the engine against itself.

// cutEarly settles a node without trying its moves, if its evaluation is far enough
// outside the window. Under threat an evaluation is not to be trusted.
func (t *thread) cutEarly(n *node) (score, bool) {
	const (
		razorMargin              = 190
		razorMarginPerSquaredPly = 60
		futilityMarginPerPly     = 48
	)
	if n.principal || n.beta.decided() || n.facing.level != safe {
		return 0, false
	}

	bestHope := n.eval + razorMargin + score(n.depth.squaredTimes(razorMarginPerSquaredPly))
	if bestHope < n.alpha {
		return t.leafScore(n.eval, n.beta), true
	}
	worstFear := n.eval - score(n.depth.times(futilityMarginPerPly))
	if worstFear >= n.beta {
		return n.eval, true
	}
	return 0, false
}

// reduceIfUnknown takes a ply off a deep node that has no remembered move.
// Its order of moves is poor, and a full search is not worth its cost.
func (n *node) reduceIfUnknown() {
	const deep = 3 * onePly
	if n.remembered == noPoint && n.depth > deep {
		n.depth -= onePly
	}
}

// isTooLate reports whether a move, and all after it, are not worth trying.
func (n *node) isTooLate(m trial) bool {
	const (
		extraPrincipalMoves = 4
		unlikelinessLimit   = 1170
		unlikelinessPerPly  = 96
	)
	d := max(n.depth, 0)
	if n.principal {
		return m.number > movesWorthTrying(d)+extraPrincipalMoves
	}
	return m.number > movesWorthTrying(d) || m.unlikeliness > unlikelinessLimit+d.times(unlikelinessPerPly)
}

// movesWorthTrying returns how many moves a node off the principal line tries at a depth.
func movesWorthTrying(d depth) int {
	// These count in sixteenths of a move.
	const (
		oneMove       = 16
		atHorizon     = 70
		perPly        = 38
		perSquaredPly = 2
	)
	return (atHorizon + d.times(perPly) + d.squaredTimes(perSquaredPly)) / oneMove
}

// isDelayingFour reports whether a move is a four that neither builds nor defends, and so only delays.
func (b *board) isDelayingFour(p point) bool {
	return b.threat(p, b.turn) == MakesFour && b.threat(p, b.turn.other()) < MakesOpenThree
}

// isFutile reports whether a move is not worth a look so near the horizon.
func (b *board) isFutile(n *node, p point) bool {
	const nearHorizon = 4 * onePly
	return n.depth < nearHorizon && b.isDelayingFour(p)
}

// depthCost is the depth that a move uses up. Forcing play branches little, so it is cheap.
func (b *board) depthCost(n *node, p point) depth {
	const (
		fourOrItsBlock    = onePly * 9 / 16
		answerToOpenThree = onePly / 2
		freeOpenThree     = onePly * 3 / 4
	)
	made := b.threat(p, b.turn)
	switch {
	case made.forces(), n.facing.level == facesFive:
		return fourOrItsBlock
	case n.facing.level == facesOpenFour:
		return answerToOpenThree
	case n.facing.level == safe && made >= MakesOpenThree:
		return freeOpenThree
	}
	return onePly
}

// reduction is how much less deeply a move after the first is searched, until it proves good.
func (b *board) reduction(n *node, m trial) depth {
	const (
		shallowestReduced  = 2 * onePly
		steepness          = 7
		offPrincipalLine   = onePly / 8
		unlikelinessPerPly = 4 * PriorityPerLogit
	)
	if m.number == 1 || n.depth < shallowestReduced {
		return 0
	}

	less := depth(steepness * logOf(int(n.depth/onePly)) * logOf(m.number))
	if !n.principal {
		less += offPrincipalLine
	}
	if n.facing.level == facesOpenFour {
		less /= 2
	}
	if b.isDelayingFour(m.point) {
		less += onePly
	}
	if n.worsening {
		less += onePly
	}
	return less + onePly*depth(m.unlikeliness)/unlikelinessPerPly
}

var logs [64]float32

// logOf returns the natural logarithm of a number, or that of the last one in the table.
func logOf(n int) float32 { return logs[min(n, len(logs)-1)] }

func computeLogs() {
	for i := 1; i < len(logs); i++ {
		logs[i] = float32(math.Log(float64(i)))
	}
}
