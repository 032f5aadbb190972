package engine

// immediateScore returns the score of a position that its threats decide, or else 0.
func (b *board) immediateScore() score {
	own, other := b.turn, b.turn.other()
	switch {
	case b.has(own, makesFive):
		return winAt(b.ply + 1)
	case b.counts[other][makesFive] > 1:
		return -winAt(b.ply + 2)
	case b.has(other, makesFive):
		return 0
	case b.has(own, makesOpenFour):
		return winAt(b.ply + 3)
	case b.has(own, makesTwoThrees) && !b.canForce(other), b.winningFourThree(own) != 0:
		return winAt(b.ply + 5)
	}
	return 0
}

// winningFourThree returns a square where a side makes a four and an open three,
// such that blocking the four does not make a four in return.
func (b *board) winningFourThree(s side) point {
	if !b.has(s, makesFourThree) {
		return 0
	}
	for p := range b.forcing[s&1].all() {
		if b.threat(p, s) == makesFourThree && b.threat(b.blockOf(p, s), s.other()) < makesFour {
			return p
		}
	}
	return 0
}

// blockOf returns the square that would complete the four that a side makes at p.
func (b *board) blockOf(p point, s side) point {
	for d, step := range directions {
		if b.cross(p, s).shape(d) != four {
			continue
		}
		for steps := -reach; steps <= reach; steps++ {
			if q := p + point(steps)*step; q != p && b.cells[q].empty && shapeOf(b.cells[p].lines[d]|neighbourBit(steps)<<(8*s), s) == five {
				return q
			}
		}
	}
	return 0
}

// weakens reports whether the mover, by playing p, lessens the
// other side's threat at target.
func (b *board) weakens(p, target point) bool {
	d, steps, inLine := target.lineTo(p)
	if !inLine {
		return p == target
	}
	other := b.turn.other()
	after := b.cross(target, other).with(d, shapeOf(b.cells[target].lines[d]|neighbourBit(steps)<<(8*b.turn), other))
	return worths[after].threat < b.threat(target, other)
}

// stopsOpenFours reports whether playing p leaves the other side no open four to make.
func (b *board) stopsOpenFours(p point) bool {
	other := b.turn.other()
	for target := range b.forcing[other].all() {
		if b.threat(target, other) == makesOpenFour && !b.weakens(p, target) {
			return false
		}
	}
	return true
}

// winByFours looks for a win in which every move is a four, so that every reply
// is forced. It returns the score, or 0. After the first four it tries only those
// near the one before, and it tries only fours that also start something else.
func (e *Engine) winByFours(after point, moves int) score {
	b := &e.board
	own, other := b.turn, b.turn.other()
	if moves == 0 || b.ply+3 >= maxPly {
		return 0
	}
	mustBlock := b.has(other, makesFive)
	for p := range b.forcing[own].all() {
		if mustBlock && b.threat(p, other) != makesFive ||
			!mustBlock && (b.threat(p, own) < makesFourPlus || after != 0 && p.distance(after) > reach) {
			continue
		}
		e.clock.count()
		b.play(p)
		result := -b.immediateScore()
		if result == 0 {
			b.play(b.find(own, makesFive))
			if result = b.immediateScore(); result == 0 && !e.clock.stopped {
				result = e.winByFours(p, moves-1)
			}
			b.undo()
		}
		b.undo()
		if result > 0 {
			return result
		}
	}
	return 0
}
