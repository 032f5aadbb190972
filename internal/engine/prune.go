package engine

import "math"

// This file holds the heuristics for what not to search, or to search less deeply.
// Judge a change to any of them by a match of the engine against itself.

// isFarBelow reports whether a search of some depth is unlikely to bring a score up to alpha.
func (s score) isFarBelow(alpha score, d depth) bool {
	const margin, marginPerSquaredPly = 250, 108
	return s+margin+score(max(d, 0).squaredTimes(marginPerSquaredPly)) < alpha
}

// isFarAbove reports whether a search of some depth is unlikely to bring a score under beta.
func (s score) isFarAbove(beta score, d depth) bool {
	const marginPerPly = 54
	return s-score(max(d, 0).times(marginPerPly)) >= beta
}

// tempered moves a score that no search has confirmed part of the way to beta.
func (s score) tempered(beta score) score { return s - (s-beta)*5/16 }

// cut settles a position by its entry alone, if that is deep enough or far enough outside the window.
func (e *entry) cut(alpha, beta score, d depth) (score, bool) {
	if e.settles(d, alpha, beta) {
		return e.score, true
	}
	if beta.decided() || e.score.decided() || e.facing == facesFive {
		return 0, false
	}

	if e.bound.isLower() && e.facing == safe && e.score.isFarAbove(beta, d) {
		return e.score.tempered(beta), true
	}
	return e.score, e.bound.isUpper() && e.score.isFarBelow(alpha, d)
}

// cutEarly settles a node without trying its moves, if its evaluation is far enough
// outside the window. Under threat a high evaluation is not to be trusted.
func (t *thread) cutEarly(n *node) (score, bool) {
	if n.principal || n.beta.decided() || n.facing.level == facesFive {
		return 0, false
	}

	if n.eval.isFarBelow(n.alpha, n.depth) {
		return t.leafScore(n.eval, n.beta), true
	}
	if n.facing.level == safe && n.eval.isFarAbove(n.beta, n.depth) {
		return n.eval.tempered(n.beta), true
	}
	return 0, false
}

// reduceIfUnknown takes a ply off a node that has no remembered move.
// Its order of moves is poor, and a full search is not worth its cost.
func (n *node) reduceIfUnknown() {
	if n.remembered == noPoint && n.depth > 0 {
		n.depth -= onePly
	}
}

// isTooLate reports whether a move, and all after it, are not worth trying.
func (n *node) isTooLate(m trial) bool {
	const (
		extraPrincipalMoves = 4
		unlikelinessLimit   = 1360
		unlikelinessPerPly  = 160
		narrowerUnderThreat = 300
	)
	d := max(n.depth, 0)
	moves := movesWorthTrying(d)
	if n.principal {
		return m.number > moves+extraPrincipalMoves
	}

	unlikeliest := unlikelinessLimit + d.times(unlikelinessPerPly)
	if n.facing.level != safe {
		moves--
		unlikeliest -= narrowerUnderThreat
	}
	return m.number > moves || m.unlikeliness > unlikeliest
}

// movesWorthTrying returns how many moves a node off the principal line tries at a depth.
func movesWorthTrying(d depth) int {
	// These count in sixteenths of a move.
	const (
		oneMove       = 16
		atHorizon     = 70
		perPly        = 26
		perSquaredPly = 2
	)
	return (atHorizon + d.times(perPly) + d.squaredTimes(perSquaredPly)) / oneMove
}

// isDelayingFour reports whether a move is a four that neither builds nor defends, and so only delays.
func (b *board) isDelayingFour(p point) bool {
	return b.threat(p, b.turn) == MakesFour && b.threat(p, b.turn.other()) < MakesOpenThree
}

// isFutile reports whether a move is not worth a look once the depth is used up.
func (b *board) isFutile(n *node, p point) bool { return n.depth < 0 && b.isDelayingFour(p) }

// depthCost is the depth that a move uses up. Forcing play branches little, so it is cheap.
func (b *board) depthCost(n *node, p point) depth {
	const (
		fourOrItsBlock    = onePly * 3 / 16
		answerToOpenThree = onePly * 5 / 16
		answerToFourThree = onePly * 13 / 16
		freeOpenThree     = onePly * 3 / 4
	)
	made := b.threat(p, b.turn)
	switch {
	case made.forces(), n.facing.level == facesFive:
		return fourOrItsBlock
	case n.facing.level == facesOpenFour:
		return answerToOpenThree
	case n.facing.level == facesFourThree:
		return answerToFourThree
	case made >= MakesOpenThree:
		return freeOpenThree
	}
	return onePly
}

// reduction is how much less deeply a move after the first is searched, until it proves good.
func (b *board) reduction(n *node, m trial) depth {
	const (
		steepness          = 8.5
		forDelaying        = onePly * 3 / 8
		sparedForThreat    = onePly * 5 / 8
		sparedForPrincipal = onePly * 3 / 4
		unlikelinessPerPly = 683
	)
	if m.number == 1 || n.depth < onePly {
		return 0
	}

	less := depth(steepness * logOf(int(n.depth/onePly)) * logOf(m.number))
	if n.facing.level == facesOpenFour {
		less = less * 3 / 4
	}
	if b.isDelayingFour(m.point) {
		less += forDelaying
	}
	if b.threat(m.point, b.turn) >= MakesOpenThree {
		less -= sparedForThreat
	}
	if n.principal {
		less -= sparedForPrincipal
	}
	if n.worsening {
		less += onePly
	}
	if b.ply > 0 { // the root has no evaluation
		less += n.reductionForShortfall()
	}
	return less + onePly*depth(m.unlikeliness)/unlikelinessPerPly
}

// reductionForShortfall grows as the evaluation lies further below alpha, and is negative above it.
func (n *node) reductionForShortfall() depth {
	const least, most, shortfallPerPly = -200, 400, 205
	shortfall := min(max(n.alpha-n.eval, least), most)
	return onePly * depth(shortfall) / shortfallPerPly
}

// deeperBy is how much more deeply a move is searched again, once a reduced search has put it above alpha.
// One that is far above deserves more than the others get, and one that has only just got there less.
func (n *node) deeperBy(s score, reduction depth) depth {
	const farAbove, justAbove = 120, 20
	switch {
	case s.decided():
		return 0
	case s > n.alpha+farAbove:
		return onePly / 2
	case s < n.alpha+justAbove && reduction > onePly:
		return -onePly
	}
	return 0
}

var logs [64]float32

// logOf returns the natural logarithm of a number, or that of the last one in the table.
func logOf(n int) float32 { return logs[min(n, len(logs)-1)] }

func computeLogs() {
	for i := 1; i < len(logs); i++ {
		logs[i] = float32(math.Log(float64(i)))
	}
}
