package engine

import "slices"

// This is the search of every series of fours. The one in fours.go runs at each leaf, and so
// keeps to likely fours. This one leaves none out, but gets only so many nodes at a time.
// What it has refuted stays in the table, so the next try goes on where the last one stopped.

// proof is what has come of a search of all fours.
type proof struct {
	// score is a win and move is its first move, or else both are zero.
	score score
	move  point
	// unfinished is set if the nodes ran out. Otherwise no score means that there is no win by fours.
	unfinished bool
}

// refutedSalt gives a position a second key, which has an entry if there is no win by fours.
const refutedSalt = 0x5BD1_E995_9E37_79B9

// tryAllFours looks for a win by fours, for about so many nodes.
func (t *thread) tryAllFours(nodes int) proof {
	t.lastFoursNode = t.budget.nodes + nodes
	return t.attackByFours(noPoint)
}

// tryAllFoursAmong does the same for a win that begins with one of the first moves.
func (t *thread) tryAllFoursAmong(moves []move, nodes int) proof {
	b := &t.board
	isLeftOut := func(four move) bool { return indexOfMove(moves, four.point()) < 0 }

	t.lastFoursNode = t.budget.nodes + nodes
	return t.tryFours(slices.DeleteFunc(b.listFours(nil, noPoint), isLeftOut))
}

// attackByFours tries each four of the side to move. Its four before, if any, is previous.
func (t *thread) attackByFours(previous point) proof {
	b := &t.board
	refutedKey := b.key() ^ refutedSalt
	if !b.canForce(b.turn) || t.table.probe(refutedKey, 0).bound.isUpper() {
		return proof{}
	}

	const usualFours = 16 // so many need no allocation
	result := t.tryFours(b.listFours(make([]move, 0, usualFours), previous))
	switch {
	case result.score.isWin():
		t.table.store(b.key(), b.ply, entry{score: result.score, move: result.move, bound: atLeast})
	case !result.unfinished:
		t.table.store(refutedKey, 0, entry{bound: atMost})
	}
	return result
}

func (t *thread) tryFours(fours []move) proof {
	b := &t.board
	for _, m := range fours {
		if t.budget.stopped || t.budget.nodes >= t.lastFoursNode {
			return proof{unfinished: true}
		}

		t.countNode()
		b.play(m.point())
		result := t.defendAgainstFour()
		b.undo()

		if result.unfinished {
			return result
		}
		if result.score.isWin() {
			return proof{score: result.score, move: m.point()}
		}
	}
	return proof{}
}

// listFours adds the legal fours to a list. Those that carry on from the four before come first.
func (b *board) listFours(list []move, previous point) []move {
	const carriesOn = threatSlots

	for p := range b.forcing[b.turn&sideMask].all() {
		if b.isForbidden(p) {
			continue
		}

		priority := int(b.threat(p, b.turn))
		if p.inLineWith(previous) {
			priority += carriesOn
		}
		list = append(list, newMove(p, priority))
	}

	slices.Sort(list)
	slices.Reverse(list)
	return list
}

// defendAgainstFour tries each block of the four that has just been made. Only Caro has two.
// The score is the attacker's.
func (t *thread) defendAgainstFour() proof {
	b := &t.board
	defenders := b.immediateScore()
	if defenders != 0 {
		return proof{score: max(-defenders, 0)}
	}

	four := b.last
	slowest := win
	blocks := b.candidates(b.danger())
	for block := range blocks.all() {
		b.play(block)
		result := t.resumeAttack(four)
		b.undo()

		if !result.score.isWin() {
			return result
		}
		slowest = min(slowest, result.score)
	}
	return proof{score: slowest}
}

func (t *thread) resumeAttack(previous point) proof {
	immediate := t.board.immediateScore()
	if immediate != 0 {
		return proof{score: max(immediate, 0)}
	}
	return t.attackByFours(previous)
}
