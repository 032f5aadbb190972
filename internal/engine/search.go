package engine

// node is the state of the search at one position.
type node struct {
	alpha, beta score
	depth       depth
	// principal is set on the line that is expected to be played.
	principal bool
	facing    danger

	// remembered is the best move of an earlier search, if any.
	remembered point
	// listed is set once the other moves have been listed.
	listed bool

	eval score
	// worsening is set if the mover stood better a move ago.
	worsening bool
}

// trial is a move that is up for searching at a node.
type trial struct {
	point point
	// number counts the node's trials from 1.
	number int
	// unlikeliness is how far the move's priority lies below the highest.
	unlikeliness int
}

// search returns the score of the position if it lies between alpha and beta,
// and otherwise a bound on it. A forced win that it returns is real: moves are
// pruned only while some move is known not to lose.
func (t *thread) search(alpha, beta score, d depth) score {
	b := &t.board
	t.countNode()

	immediate := b.immediateScore()
	if immediate != 0 || b.vacantCount == 0 || t.budget.stopped {
		return immediate
	}
	if b.ply >= maxPly-1 {
		return t.evaluator.evaluate(b)
	}
	// Any quicker win would have been an immediate one.
	quickestWin := b.winBy(pliesByFork)
	if alpha >= quickestWin {
		return quickestWin
	}

	facing := b.danger()
	if facing.level == facesFive {
		block, ways := b.blockOfFive()
		if ways == 1 {
			// The only move costs no depth.
			b.play(block)
			s := -t.search(-beta, -alpha, d)
			b.undo()
			return s
		}
	}
	if isLeaf(d, facing.level) {
		return t.leafScore(t.evaluator.evaluate(b), beta)
	}

	n := node{alpha: alpha, beta: beta, depth: d, principal: beta-alpha > 1, facing: facing}
	return t.searchNode(&n)
}

// isLeaf reports whether a position is judged without trying its moves. A four is always
// answered first, and so is an open three, until a little past the horizon.
func isLeaf(d depth, level dangerLevel) bool {
	switch level {
	case facesFive:
		return false
	case facesOpenFour:
		return d < -2*onePly
	default:
		return d <= 0
	}
}

// leafScore scores a position at the horizon: by a win by fours, or else by its evaluation.
func (t *thread) leafScore(eval, beta score) score {
	b := &t.board
	if eval >= beta || !b.canForce(b.turn) {
		return eval
	}

	s, first := t.winByFours(noPoint, mostFours)
	if s == 0 {
		return eval
	}
	t.table.store(b.key(), b.ply, entry{score: s, move: first, bound: atLeast})
	return s
}

// searchNode scores a position short of the horizon: from the table, from its evaluation, or else from its moves.
func (t *thread) searchNode(n *node) score {
	b := &t.board
	known := t.table.probe(b.key(), b.ply)
	if !n.principal && known.settles(n.depth, n.alpha, n.beta) {
		return known.score
	}
	if b.vacant.has(known.move) {
		n.remembered = known.move
	}

	fours := t.tryFoursAtNode(n)
	if fours.score.isWin() && fours.score >= n.beta {
		return fours.score
	}

	eval := t.evaluator.evaluate(b)
	t.evals[b.ply] = eval
	n.worsening = b.ply > 2 && eval < t.evals[b.ply-2]
	n.eval = known.refine(eval)
	if s, ok := t.cutEarly(n); ok {
		return s
	}
	n.reduceIfUnknown()

	firstAlpha := n.alpha
	best, bestMove := t.tryMoves(n)
	if fours.score.isWin() && fours.score > best {
		return fours.score // no move wins sooner
	}
	if !t.budget.stopped {
		found := entry{score: best, move: bestMove, depth: n.depth, bound: boundOf(best, firstAlpha, n.beta)}
		t.table.store(b.key(), b.ply, found)
	}
	return best
}

// tryFoursAtNode searches all fours for Renju's X, whose unlikely ones can make O build a
// forbidden square. For any other side that costs more than it finds.
func (t *thread) tryFoursAtNode(n *node) proof {
	const nodesPerSquaredPly = 4
	b := &t.board
	if n.depth < onePly || !b.restricted(b.turn.other()) {
		return proof{}
	}
	return t.tryAllFours(n.depth.squaredTimes(nodesPerSquaredPly))
}

// tryMoves searches the moves of a node, and raises its alpha.
// It returns the best score, and the move that has it if that beat alpha.
func (t *thread) tryMoves(n *node) (score, point) {
	b := &t.board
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
		return b.scoreWithoutMoves(n.facing.level), noPoint
	}
	return best, bestMove
}

// nextTrial returns a node's likeliest legal move that has not been tried. After the last, its point is noPoint.
func (t *thread) nextTrial(n *node, number int) trial {
	// The remembered move often causes a cutoff, which saves listing the others.
	if number == 1 && n.remembered != noPoint {
		return trial{point: n.remembered, number: number}
	}

	list := &t.lists[t.board.ply]
	if !n.listed {
		t.listMoves(list, n.facing)
		n.listed = true
	}
	for m := list.takeBest(); m != noMove; m = list.takeBest() {
		p := m.point()
		if p != n.remembered && !t.board.isForbidden(p) {
			likeliest := list.moves[0]
			return trial{point: p, number: number, unlikeliness: likeliest.priority() - m.priority()}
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

	b.play(m.point)
	s := n.alpha + 1
	if reduction > 0 {
		s = -t.search(-n.alpha-1, -n.alpha, d-reduction)
	}
	if s > n.alpha && !expectedBest {
		s = -t.search(-n.alpha-1, -n.alpha, d)
	}
	// Only on the principal line is there room between alpha and beta for an exact score.
	insideWindow := n.principal && s > n.alpha && s < n.beta
	if expectedBest || insideWindow {
		s = -t.search(-n.beta, -n.alpha, d)
	}
	b.undo()
	return s
}
