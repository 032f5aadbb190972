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

// searchAfter returns the score of the position after a move, for the side that is then to move.
// That is exact if it lies between alpha and beta, and otherwise a bound. A forced win that
// it returns is real: moves are pruned only while some move is known not to lose.
func (t *thread) searchAfter(p point, alpha, beta score, d depth) score {
	b := &t.board
	t.countNode()

	// Making a move costs more than anything else, so the table is asked first.
	known := t.table.probe(b.keyAfter(p), b.ply+1)
	if !isPrincipal(alpha, beta) {
		if s, ok := known.cut(alpha, beta, d); ok {
			return s
		}
	}

	b.play(p)
	s := t.search(known, alpha, beta, d)
	b.undo()
	return s
}

// isPrincipal reports whether a window has room for an exact score, as only that of the principal line has.
func isPrincipal(alpha, beta score) bool { return beta-alpha > 1 }

// search scores the position on the board, given its entry in the table.
func (t *thread) search(known entry, alpha, beta score, d depth) score {
	b := &t.board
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
			// The only move needs no evaluation, and costs no depth.
			t.evals[b.ply] = t.evals[max(b.ply-2, 0)]
			return -t.searchAfter(block, -beta, -alpha, d)
		}
	}

	n := node{alpha: alpha, beta: beta, depth: d, principal: isPrincipal(alpha, beta), facing: facing}
	if facing.level != facesFive && d <= horizon(facing.level) {
		return t.searchLeaf(&n, known)
	}
	return t.searchNode(&n, known)
}

// horizon is the depth at which a position is judged without trying its moves.
// An open three is answered for some plies longer, and a four always.
func horizon(level dangerLevel) depth {
	if level == facesOpenFour {
		return -onePly * 53 / 16
	}
	return 0
}

func (t *thread) searchLeaf(n *node, known entry) score {
	eval := t.evaluate()
	s := t.leafScore(eval, n.beta)
	t.storeEvaluation(n, known, eval, s)
	return s
}

// evaluate returns the network's score of the position, as this search has learned to correct it.
func (t *thread) evaluate() score {
	b := &t.board
	return t.evaluator.evaluate(b) + t.corrections.of(b)
}

// leafScore scores a position whose moves are not to be tried: by a win by fours, or else by its evaluation.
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

// storeEvaluation puts a position that was settled by its evaluation in the table, unless it is there.
// A result that is a win by fours has just been put there.
func (t *thread) storeEvaluation(n *node, known entry, eval, result score) {
	b := &t.board
	if known.bound != unknown || result.decided() || t.budget.stopped {
		return
	}

	found := entry{score: eval, depth: horizon(n.facing.level), bound: exactly, facing: n.facing.level}
	foursUntried := eval >= n.beta && b.canForce(b.turn)
	if foursUntried {
		found.bound = atLeast
	}
	t.table.store(b.key(), b.ply, found)
}

// searchNode scores a position short of the horizon: from its evaluation, or else from its moves.
func (t *thread) searchNode(n *node, known entry) score {
	b := &t.board
	if b.vacant.has(known.move) {
		n.remembered = known.move
	}

	fours := t.tryFoursAtNode(n)
	if fours.score.isWin() && fours.score >= n.beta {
		return fours.score
	}

	eval := t.evaluate()
	t.evals[b.ply] = eval
	n.worsening = b.ply > 2 && eval < t.evals[b.ply-2]
	n.eval = known.refine(eval)
	if s, ok := t.cutEarly(n); ok {
		t.storeEvaluation(n, known, eval, s)
		return s
	}
	asked := n.depth
	n.reduceIfUnknown()

	found := t.tryMoves(n)
	if fours.score.isWin() && fours.score > found.score {
		return fours.score // no move wins sooner
	}
	if !t.budget.stopped {
		t.corrections.learn(b, eval, found)
		t.cutoffs.learnBest(b, found)

		// With no move to remember, the next search of this depth would be reduced too, and do the same again.
		if found.move == noPoint {
			found.depth = asked
		}
		t.table.store(b.key(), b.ply, found)
	}
	return found.score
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
