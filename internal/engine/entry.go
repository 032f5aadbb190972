package engine

// entry is what an earlier search found out about a position.
type entry struct {
	score score
	move  point
	depth depth
	bound bound
	// facing is the position's danger, so that it can be judged without being played.
	facing dangerLevel
	age    uint8
}

// bound says how a stored score relates to the true one.
type bound uint8

const (
	unknown bound = iota
	atLeast
	atMost
	exactly = atLeast | atMost
)

// boundOf returns what a search between alpha and beta has shown by returning a score.
func boundOf(s, alpha, beta score) bound {
	switch {
	case s >= beta:
		return atLeast
	case s <= alpha:
		return atMost
	}
	return exactly
}

func (b bound) isLower() bool { return b&atLeast != 0 }
func (b bound) isUpper() bool { return b&atMost != 0 }

// settles reports whether the entry answers a search of this depth and window.
// A forced win or loss holds at any depth.
func (e *entry) settles(d depth, alpha, beta score) bool {
	deepEnough := e.depth >= d
	if e.bound.isLower() && e.score >= beta {
		return deepEnough || e.score.isWin()
	}
	if e.bound.isUpper() && e.score <= alpha {
		return deepEnough || e.score.isLoss()
	}
	return false
}

// outweighs reports whether the entry says more than a newer one of the same position.
func (e *entry) outweighs(newer *entry) bool {
	isMereBound := newer.bound != exactly && !newer.score.decided()
	return isMereBound && e.depth > newer.depth+2*onePly
}

// contradicts reports whether the entry shows an evaluation to be too low or too high.
func (e *entry) contradicts(eval score) bool {
	tooLow := e.bound.isLower() && e.score > eval
	tooHigh := e.bound.isUpper() && e.score < eval
	return tooLow || tooHigh
}

// refine returns the entry's score in place of an evaluation that it contradicts.
func (e *entry) refine(eval score) score {
	if e.contradicts(eval) {
		return e.score.asEval()
	}
	return eval
}

// Where each field begins in a packed entry. Each has the bits up to the next.
const (
	scoreShift  = 0
	moveShift   = 16
	depthShift  = 32
	boundShift  = 48
	facingShift = 52
	ageShift    = 56
)

func (e *entry) pack() uint64 {
	return uint64(uint16(e.score))<<scoreShift |
		uint64(e.move)<<moveShift |
		uint64(uint16(e.depth))<<depthShift |
		uint64(e.bound)<<boundShift |
		uint64(e.facing)<<facingShift |
		uint64(e.age)<<ageShift
}

func unpack(data uint64) entry {
	return entry{
		score:  score(int16(data >> scoreShift)),
		move:   point(data >> moveShift & pointMask),
		depth:  depth(int16(data >> depthShift)),
		bound:  bound(data>>boundShift) & exactly,
		facing: dangerLevel(data>>facingShift) & dangerMask,
		age:    uint8(data >> ageShift),
	}
}
