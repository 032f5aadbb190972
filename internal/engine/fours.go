package engine

// mostFours is the longest series of fours that is looked for.
const mostFours = 12

// winByFours looks for a win in which every move is a four, so that every reply is forced.
// It returns the score and the first move, or a score of 0. The four before, if any, is previous.
func (t *thread) winByFours(previous point, foursLeft int) (score, point) {
	b := &t.board
	if foursLeft == 0 || b.ply+pliesByOpenFour >= maxPly {
		return 0, noPoint
	}

	for p := range b.forcing[b.turn&sideMask].all() {
		if !b.fourIsWorthTrying(p, previous) || b.isForbidden(p) {
			continue
		}
		t.countNode()
		b.play(p)
		result := t.scoreAfterFour(p, foursLeft-1)
		b.undo()
		if result > 0 {
			return result, p
		}
	}
	return 0, noPoint
}

// fourIsWorthTrying keeps to fours near the one before, that start something else or may force a foul.
// Against a four, only one that also blocks it will do.
func (b *board) fourIsWorthTrying(p, previous point) bool {
	own := b.turn
	other := own.other()
	if b.can(other, MakesFive) {
		return b.threat(p, other) == MakesFive
	}
	if previous != noPoint && p.distance(previous) >= fiveLength {
		return false
	}
	if b.threat(p, own) >= MakesFourPlus {
		return true
	}
	return b.restricted(other) && b.legality(b.blockOfFour(p, own), other) != allowed
}

// scoreAfterFour blocks the four that has just been made at p, and goes on with the attack.
// The score is the attacker's, and is 0 if nothing is proved.
func (t *thread) scoreAfterFour(p point, foursLeft int) score {
	b := &t.board
	defenders := b.immediateScore()
	if defenders != 0 {
		return -defenders
	}
	block, ways := b.blockOfFive()
	if ways != 1 {
		return 0
	}

	b.play(block)
	result := b.immediateScore()
	if result == 0 && !t.budget.stopped {
		result, _ = t.winByFours(p, foursLeft)
	}
	b.undo()
	return result
}
