package engine

import "math"

// This file holds every heuristic for what not to search. Judge a change to any of
// them by a match of the engine against itself.

// cutEarly settles a node without trying its moves, if its evaluation is far enough
// outside the window. Under threat an evaluation is not to be trusted.
func (t *thread) cutEarly(n *node) (s score, done bool) {
	const razorMargin, razorMarginPerSquaredPly, futilityMarginPerPly = 190, 60, 48
	switch d := score(n.depth); {
	case n.principal, n.beta.decided(), n.facing != safe:
		return 0, false
	case n.eval+razorMargin+razorMarginPerSquaredPly*d*d/score(onePly*onePly) < n.alpha:
		return t.leaf(n.eval, n.beta), true
	case n.eval-futilityMarginPerPly*d/score(onePly) >= n.beta:
		return n.eval, true
	}
	return 0, false
}

// prunesLateMove reports whether a move, and all after it, are not worth trying. A move's
// unlikeliness is how far its priority lies below the best.
func (n *node) prunesLateMove(tried, unlikeliness int) bool {
	d := max(n.depth, 0)
	limit := int((70 + 19*d/8 + d*d/(8*onePly)) / onePly)
	if n.principal {
		return tried > limit+4
	}
	return tried > limit || unlikeliness > 1170+6*int(d)
}

// delayingFour reports a four that neither builds nor defends, and so only delays.
func (b *board) delayingFour(p point) bool {
	return b.threat(p, b.turn) == MakesFour && b.threat(p, b.turn.other()) < MakesOpenThree
}

// futile reports whether a move is not worth a look so near the horizon.
func (b *board) futile(n *node, p point) bool { return n.depth < 4*onePly && b.delayingFour(p) }

// cost is the depth that a move uses up. Forcing play branches little, so it is cheap.
func (b *board) cost(n *node, p point) depth {
	switch made := b.threat(p, b.turn); {
	case made >= MakesFour, n.facing == facesFive:
		return onePly * 9 / 16
	case n.facing == facesOpenFour:
		return onePly / 2
	case n.facing == safe && made >= MakesOpenThree:
		return onePly * 3 / 4
	}
	return onePly
}

// reduction is how much less deeply a late move is searched at first.
func (b *board) reduction(n *node, p point, tried, unlikeliness int) depth {
	const steepness = 7
	if tried == 1 || n.depth < 2*onePly {
		return 0
	}
	less := depth(steepness * logs[min(int(n.depth/onePly), len(logs)-1)] * logs[min(tried, len(logs)-1)])
	if !n.principal {
		less += onePly / 8
	}
	if n.facing == facesOpenFour {
		less /= 2
	}
	if b.delayingFour(p) {
		less += onePly
	}
	if n.worsening {
		less += onePly
	}
	return less + depth(unlikeliness/64)
}

var logs [64]float32

func computeLogs() {
	for i := 1; i < len(logs); i++ {
		logs[i] = float32(math.Log(float64(i)))
	}
}
