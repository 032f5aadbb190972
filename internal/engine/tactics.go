package engine

import "tictactoe/rules"

// immediateScore returns the score of a position that its threats decide, or else 0.
func (b *board) immediateScore() score {
	own := b.turn
	other := own.other()
	if b.can(own, MakesFive) {
		return b.winBy(pliesByFive)
	}
	if b.can(other, MakesFive) {
		_, ways := b.blockOfFive()
		if ways == 0 {
			return b.lossBy(pliesByFive)
		}
		return 0
	}
	if b.can(own, MakesOpenFour) {
		return b.winBy(pliesByOpenFour)
	}

	// Two threes are too slow against a side that has a four to play.
	twoThreesWin := b.can(own, MakesTwoThrees) && !b.canForce(other)
	if twoThreesWin || b.winningFourThree(own) != noPoint {
		return b.winBy(pliesByFork)
	}
	return 0
}

// winBy is the score of a win that begins with this move and takes so many plies.
func (b *board) winBy(plies int) score { return winAt(b.ply + plies) }

// lossBy is the score of the other side's win that begins with the reply to this move.
func (b *board) lossBy(plies int) score { return -winAt(b.ply + 1 + plies) }

// obviousMove returns a five, the block of one, a move that wins by its threats alone, or else noPoint.
func (b *board) obviousMove() point {
	own := b.turn
	other := own.other()
	switch {
	case b.can(own, MakesFive):
		return b.find(own, MakesFive)
	case b.can(other, MakesFive):
		return b.obviousBlock()
	case b.can(own, MakesOpenFour):
		return b.find(own, MakesOpenFour)
	}
	return b.winningFourThree(own)
}

// obviousBlock returns the move against the other side's five, or noPoint if there is a choice.
func (b *board) obviousBlock() point {
	block, ways := b.blockOfFive()
	switch ways {
	case 0:
		return b.find(b.turn.other(), MakesFive) // it does not save the game, but it is the natural try
	case 1:
		return block
	default:
		return noPoint
	}
}

// winningFourThree returns a square where a side makes a four and an open three, such that
// blocking the four does not make a four in return, or else noPoint. Renju's O may have a
// false three, and a four in Caro has two blocks, so those are left to the search.
func (b *board) winningFourThree(s side) point {
	if !b.can(s, MakesFourThree) || b.restricted(s) || b.table.set == rules.Caro {
		return noPoint
	}
	for p := range b.forcing[s&sideMask].all() {
		if b.threat(p, s) != MakesFourThree {
			continue
		}
		block := b.blockOfFour(p, s)
		if !b.threat(block, s.other()).forces() {
			return p
		}
	}
	return noPoint
}

// blockOfFour returns the square that would complete the four that a side makes at p.
func (b *board) blockOfFour(p point, s side) point {
	for d := range directions {
		if b.shape(p, s, d) != four {
			continue
		}
		// The gap is at one end or the other of the stones that touch p.
		w := b.window(p, d)
		behind, ahead := w.runEnds(s)
		if w.at(behind) == empty && b.table.shape(w.withStone(behind, s), s) == five {
			return p.moved(d, behind)
		}
		return p.moved(d, ahead)
	}
	return noPoint
}
