package engine

import "math"

// This file holds every heuristic for what not to search. Judge a change to any of
// them by a match of the engine against itself.

// cutEarly settles a node without trying its moves, if its evaluation is far enough
// outside the window. Under threat an evaluation is not to be trusted.
func (t *thread) cutEarly(n *node) (s score, done bool) {
	razorMargin := score(150 + t.tune[13])
	razorMarginPerSquaredPly, futilityMarginPerPly := score(60+t.tune[0]), score(40+t.tune[1])
	switch d := score(n.depth); {
	case n.principal, n.beta.decided(), n.facing != safe:
		return 0, false
	case n.eval+razorMargin+razorMarginPerSquaredPly*d*d/score(onePly*onePly) < n.alpha:
		return t.leaf(n.eval, n.beta), true
	case n.eval-score(t.tune[14])-futilityMarginPerPly*d/score(onePly) >= n.beta:
		return n.eval, true
	}
	return 0, false
}

// tooLate reports whether a move, and all after it, are not worth trying. A move's
// unlikeliness is how far its priority lies below the best.
func (t *thread) tooLate(n *node, tried, unlikeliness int) bool {
	d := max(n.depth, 0)
	limit := (48 + t.tune[2] + int(d)*(32+t.tune[11])/16 + int(d*d/(8*onePly))) / 16
	if n.principal {
		limit += 4
	} else if t.tune[16] > 0 && unlikeliness > 800+t.tune[3]+int(d)*6 {
		return true
	}
	return tried > limit
}

// delayingFour reports a four that neither builds nor defends, and so only delays.
func (b *board) delayingFour(p point) bool {
	return b.threat(p, b.turn) == MakesFour && b.threat(p, b.turn.other()) < MakesOpenThree
}

// futile reports whether a move is not worth a look so near the horizon.
func (b *board) futile(n *node, p point) bool { return n.depth < 4*onePly && b.delayingFour(p) }

// cost is the depth that a move uses up. Forcing play branches little, so it is cheap.
func (t *thread) cost(n *node, p point) depth {
	switch b := &t.board; {
	case b.threat(p, b.turn) >= MakesFour, n.facing == facesFive:
		return onePly/2 + depth(t.tune[4])
	case n.facing == facesOpenFour:
		return onePly/4 + depth(t.tune[7])
	case n.facing == facesFourThree:
		return onePly*3/4 + depth(t.tune[8])
	case b.threat(p, b.turn) >= MakesOpenThree:
		return onePly + depth(t.tune[15])
	}
	return onePly
}

// reduction is how much less deeply a late move is searched at first.
func (t *thread) reduction(n *node, p point, tried, unlikeliness int) depth {
	steepness := float32(14 + t.tune[5])
	if tried == 1 || n.depth < 2*onePly {
		return 0
	}
	less := depth(steepness * logs[min(int(n.depth/onePly), len(logs)-1)] * logs[min(tried, len(logs)-1)])
	if !n.principal {
		less += onePly/4 + depth(t.tune[9])
	}
	if n.facing == facesOpenFour {
		less /= 2
	}
	if t.board.delayingFour(p) {
		less += onePly
	}
	if n.worsening {
		less += depth(t.tune[12])
	}
	return less + depth(unlikeliness*t.tune[6]/1024)
}

var logs [64]float32

func computeLogs() {
	for i := 1; i < len(logs); i++ {
		logs[i] = float32(math.Log(float64(i)))
	}
}
