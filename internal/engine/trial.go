package engine

// trial is a move that is up for searching at a node.
type trial struct {
	point point
	// number counts the node's trials from 1.
	number int
	// unlikeliness is how far the move's priority lies below that of a likely one.
	unlikeliness int
}

// tryMoves searches the moves of a node, and raises its alpha.
// What it returns has the best score, and the move that has it if that beat alpha.
func (t *thread) tryMoves(n *node) entry {
	b := &t.board
	firstAlpha := n.alpha
	best := -infinity
	bestMove := noPoint
	for number := 1; best < n.beta && !t.budget.stopped; number++ {
		m := t.nextTrial(n, number)
		if m.point == noPoint {
			break
		}
		if !best.isLoss() {
			if n.isTooLate(m) {
				break
			}
			if b.isFutile(n, m.point) {
				continue
			}
		}

		s := t.tryMove(n, m)
		t.cutoffs.learn(b.turn, m.point, n, s)
		best = max(best, s)
		if s > n.alpha {
			n.alpha = s
			bestMove = m.point
		}
	}

	if best == -infinity {
		best = b.scoreWithoutMoves(n.facing.level)
	}
	return entry{
		score:  best,
		move:   bestMove,
		depth:  n.depth,
		bound:  boundOf(best, firstAlpha, n.beta),
		facing: n.facing.level,
	}
}

// nextTrial returns a node's likeliest legal move that has not been tried. After the last, its point is noPoint.
func (t *thread) nextTrial(n *node, number int) trial {
	// The remembered move often causes a cutoff, which saves listing the others.
	if number == 1 && n.remembered != noPoint {
		return trial{point: n.remembered, number: number}
	}

	list := &t.lists[t.board.ply]
	if !n.listed {
		t.listMoves(list, n.facing, n.depth)
		n.listed = true
	}
	for m := list.takeBest(); m != noMove; m = list.takeBest() {
		p := m.point()
		if p != n.remembered && !t.board.isForbidden(p) {
			return trial{point: p, number: number, unlikeliness: max(list.likely-m.priority(), 0)}
		}
	}
	return trial{}
}

// scoreWithoutMoves scores a position that has no legal candidate.
func (b *board) scoreWithoutMoves(level dangerLevel) score {
	const fewVacancies = 10
	switch {
	case level == facesOpenFour:
		return b.lossBy(pliesByOpenFour)
	case level == facesFourThree:
		return b.lossBy(pliesByFork)
	case b.vacantCount < fewVacancies && b.restricted(b.turn):
		return -maxEval // O has no allowed move, which a tournament counts as a loss
	}
	return 0 // no square near a stone is left, so no five can be made soon
}

// tryMove is a step of principal-variation search. It asks cheaply whether a move
// beats alpha, and searches further only as long as it seems to.
func (t *thread) tryMove(n *node, m trial) score {
	b := &t.board
	d := n.depth - b.depthCost(n, m.point)
	reduction := b.reduction(n, m)
	expectedBest := n.principal && m.number == 1

	s := n.alpha + 1
	if reduction > 0 {
		s = -t.searchAfter(m.point, -n.alpha-1, -n.alpha, d-reduction)
		if s > n.alpha {
			d += n.deeperBy(s, reduction)
		}
	}
	if s > n.alpha && !expectedBest {
		s = -t.searchAfter(m.point, -n.alpha-1, -n.alpha, d)
	}
	insideWindow := n.principal && s > n.alpha && s < n.beta
	if expectedBest || insideWindow {
		s = -t.searchAfter(m.point, -n.beta, -n.alpha, d)
	}
	return s
}
