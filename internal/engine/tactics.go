package engine

import "tictactoe/rules"

// immediateScore returns the score of a position that its threats decide, or else 0.
func (b *board) immediateScore() score {
	own, other := b.turn, b.turn.other()
	switch {
	case b.has(own, MakesFive):
		return winAt(b.ply + 1)
	case b.has(other, MakesFive):
		if _, ways := b.blockOfFive(); ways == 0 {
			return -winAt(b.ply + 2)
		}
	case b.has(own, MakesOpenFour):
		return winAt(b.ply + 3)
	case b.has(own, MakesTwoThrees) && !b.canForce(other), b.winningFourThree(own) != 0:
		return winAt(b.ply + 5)
	}
	return 0
}

// blockOfFive returns a move that stops the other side's five, and how many there are.
// Only in Caro can there be two: a five is also stopped by enclosing it.
func (b *board) blockOfFive() (block point, ways int) {
	other := b.turn.other()
	if b.table.set != rules.Caro {
		if b.counts[other][MakesFive] > 1 {
			return 0, 0
		}
		block = b.find(other, MakesFive)
		return block, bit(!b.barred(block))
	}
	defences := b.defences(b.find(other, MakesFive), MakesFive)
	for p := range defences.all() {
		block, ways = p, ways+1
	}
	return block, ways
}

// defences returns the squares that leave the other side no threat of a kind, given one that it has.
func (b *board) defences(at point, kind Threat) (squares pointSet) {
	other := b.turn.other()
	if b.stops(at, kind) {
		squares.add(at)
	}
	for d, step := range directions {
		for steps := -b.table.reach; steps <= b.table.reach && b.cell(at, other).cross.shape(d) >= four; steps++ {
			if p := at + point(steps)*step; steps != 0 && b.vacant.has(p) && b.weakens(p, at) && b.stops(p, kind) {
				squares.add(p)
			}
		}
	}
	return squares
}

// stops reports whether playing p leaves the other side no threat of a kind, which is a four or better.
func (b *board) stops(p point, kind Threat) bool {
	other := b.turn.other()
	for target := range b.forcing[other].all() {
		if b.threat(target, other) == kind && !b.weakens(p, target) {
			return false
		}
	}
	return true
}

// weakens reports whether the mover, by playing p, lessens the other side's threat at target.
func (b *board) weakens(p, target point) bool {
	d, steps, inLine := target.lineTo(p)
	if !inLine {
		return p == target
	}
	other := b.turn.other()
	after := b.cell(target, other).cross.with(d, b.table.of(b.window(target, d)|stoneBit(steps, b.turn), other))
	return (b.firstClass[other] + classOf[after]).trait().threat < b.threat(target, other)
}

// winningFourThree returns a square where a side makes a four and an open three, such
// that blocking the four does not make a four in return. Where the three might be a false
// one, or the four has two blocks, that is left to the search.
func (b *board) winningFourThree(s side) point {
	if !b.has(s, MakesFourThree) || b.restricted(s) || b.table.set == rules.Caro {
		return 0
	}
	for p := range b.forcing[s&1].all() {
		if b.threat(p, s) == MakesFourThree && b.threat(b.blockOf(p, s), s.other()) < MakesFour {
			return p
		}
	}
	return 0
}

// blockOf returns the square that would complete the four that a side makes at p.
func (b *board) blockOf(p point, s side) point {
	for d, step := range directions {
		if b.cell(p, s).cross.shape(d) != four {
			continue
		}
		w := b.window(p, d)
		behind, ahead := w.run(s)
		if w.at(behind) == 0 && b.table.of(w|stoneBit(behind, s), s) == five {
			return p + point(behind)*step
		}
		return p + point(ahead)*step
	}
	return 0
}

// winByFours looks for a win in which every move is a four, so that every reply is
// forced. It returns the score and the first move, or 0. After the first four it tries only
// those near the one before, and only fours that start something else or may force a foul.
func (t *thread) winByFours(after point, moves int) (score, point) {
	b := &t.board
	own, other := b.turn, b.turn.other()
	if moves == 0 || b.ply+3 >= maxPly {
		return 0, 0
	}
	mustBlock := b.has(other, MakesFive)
	for p := range b.forcing[own].all() {
		if mustBlock && b.threat(p, other) != MakesFive || !mustBlock && after != 0 && p.distance(after) >= wall {
			continue
		}
		if !mustBlock && b.threat(p, own) < MakesFourPlus && (!b.restricted(other) || b.cell(b.blockOf(p, own), other).class.trait().legality == allowed) || b.barred(p) {
			continue
		}
		t.budget.count()
		b.play(p)
		result := -b.immediateScore()
		if result == 0 {
			if block, ways := b.blockOfFive(); ways == 1 {
				b.play(block)
				if result = b.immediateScore(); result == 0 && !t.budget.stopped {
					result, _ = t.winByFours(p, moves-1)
				}
				b.undo()
			}
		}
		b.undo()
		if result > 0 {
			return result, p
		}
	}
	return 0, 0
}
