package engine

// cutoffHistory is which moves have lately caused cutoffs in one search. They are likely to again.
type cutoffHistory struct {
	// counts says how often each side's move on a square has.
	counts [sides][points]int16
	// counterMoves has each side's last such answer to a move, and killers the last such move at each ply.
	counterMoves [sides][points]point
	killers      [maxPly]point
}

// addBonuses raises the priorities of a position's moves by their history.
func (h *cutoffHistory) addBonuses(b *board, moves []move) {
	const counterMoveBonus, killerBonus = 480, 190
	counts := &h.counts[b.turn&sideMask]
	counterMove := h.counterMoves[b.turn&sideMask][b.last&pointMask]
	killer := h.killers[b.ply]

	for i, m := range moves {
		p := m.point()
		bonus := int(counts[p]) * 19 >> 4
		bonus += oneIf(p == counterMove) * counterMoveBonus
		bonus += oneIf(p == killer) * killerBonus
		moves[i] = m.raised(bonus)
	}
}

// learn takes in a move's score at a node. Deeper nodes count for more, and older ones fade.
func (h *cutoffHistory) learn(s side, p point, n *node, result score) {
	const (
		ceiling     = 1024
		leastGain   = 16
		gainPerPly  = 32
		highestGain = ceiling / 4
	)
	count := &h.counts[s&sideMask][p&pointMask]
	gain := min(leastGain+max(n.depth, 0).times(gainPerPly), highestGain)
	fading := int(*count) * gain / ceiling

	if result >= n.beta {
		*count += int16(gain - fading)
	} else if result <= n.alpha {
		*count -= int16((gain + fading) / 2)
	}
}

// learnBest takes in what the search of a position's moves has found.
func (h *cutoffHistory) learnBest(b *board, found entry) {
	if found.bound == atLeast {
		h.counterMoves[b.turn&sideMask][b.last&pointMask] = found.move
		h.killers[b.ply] = found.move
	}
}
