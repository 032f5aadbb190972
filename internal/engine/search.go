package engine

// search returns the score of the position if it lies between alpha and beta,
// and otherwise a bound on it. A forced win that it returns is real: moves are
// pruned only while some move is known not to lose.
func (t *thread) search(alpha, beta score, d depth) score {
	b := &t.board
	t.budget.count()
	if s := b.immediateScore(); s != 0 || b.left == 0 || t.budget.stopped {
		return s
	}
	if b.ply >= maxPly-1 {
		return t.evaluator.evaluate(b)
	}
	if fastest := winAt(b.ply + 5); alpha >= fastest {
		return fastest
	}
	facing, at := b.danger()
	if facing == facesFive {
		if block, ways := b.blockOfFive(); ways == 1 {
			b.play(block)
			s := -t.search(-beta, -alpha, d)
			b.undo()
			return s
		}
	}
	// An open three is answered before the position is judged, even past the horizon.
	if d <= 0 && facing != facesFive && (facing != facesOpenFour || d < -2*onePly) {
		return t.leaf(t.evaluator.evaluate(b), beta)
	}

	n := node{alpha: alpha, beta: beta, depth: d, principal: beta-alpha > 1, facing: facing, at: at}
	known := t.table.probe(b.key(), b.ply)
	if !n.principal && known.settles(d, alpha, beta) {
		return known.score
	}
	if b.vacant.has(known.move) {
		n.first = known.move
	}
	n.eval = t.evaluator.evaluate(b)
	t.evals[b.ply] = n.eval
	n.worsening = b.ply > 2 && n.eval < t.evals[b.ply-2]
	if known.bound&atLeast != 0 && known.score > n.eval || known.bound&atMost != 0 && known.score < n.eval {
		n.eval = max(-maxEval, min(known.score, maxEval))
	}
	if s, done := t.cutEarly(&n); done {
		return s
	}
	// With no move remembered the order is poor, and a full search is not worth its cost.
	if n.first == 0 && d > 3*onePly {
		n.depth -= onePly
	}

	best, move := t.tryMoves(&n)
	if !t.budget.stopped {
		t.table.store(b.key(), b.ply, entry{score: best, move: move, depth: n.depth, bound: boundOf(best, alpha, beta)})
	}
	return best
}

// node is the state of the search at one position.
type node struct {
	alpha, beta score
	depth       depth
	// principal is set on the line that is expected to be played.
	principal bool
	facing    danger
	at        point
	// first is the best move of an earlier search, if any.
	first point
	eval  score
	// worsening is set if the mover stood better a move ago.
	worsening bool
}

func boundOf(s, alpha, beta score) bound {
	switch {
	case s >= beta:
		return atLeast
	case s <= alpha:
		return atMost
	}
	return exactly
}

// leafFours bounds the search of fours at a leaf.
const leafFours = 12

// leaf scores a position at the horizon: by a win by fours, or else by its evaluation.
func (t *thread) leaf(eval, beta score) score {
	if b := &t.board; eval < beta && b.canForce(b.turn) {
		if s, first := t.winByFours(0, leafFours); s != 0 {
			t.table.store(b.key(), b.ply, entry{score: s, move: first, bound: atLeast})
			return s
		}
	}
	return eval
}

// tryMoves searches the moves of a node, and returns the best if it beat alpha.
func (t *thread) tryMoves(n *node) (best score, bestMove point) {
	const fewSquares = 10
	b := &t.board
	list := &t.lists[b.ply]
	best = -infinity
	for tried, generated := 0, false; best < n.beta && !t.budget.stopped; {
		// The remembered move often cuts, which saves listing the others.
		p, unlikeliness := n.first, 0
		if p == 0 || tried > 0 {
			if !generated {
				t.generate(list, n.facing, n.at)
				generated = true
			}
			m := list.next()
			if p, unlikeliness = m.point(), list.moves[0].priority()-m.priority(); p == 0 {
				break
			} else if p == n.first || b.barred(p) {
				continue
			}
		}
		tried++
		if best > -proven {
			if n.prunesLateMove(tried, unlikeliness) {
				break
			}
			if b.futile(n, p) {
				continue
			}
		}
		s := t.tryMove(n, p, tried, unlikeliness)
		best = max(best, s)
		t.history.learn(b.turn, p, n, s)
		if s > n.alpha {
			n.alpha, bestMove = s, p
		}
	}
	switch {
	case best > -infinity:
		return best, bestMove
	case n.facing == facesOpenFour:
		return -winAt(b.ply + 4), 0
	case n.facing == facesFourThree:
		return -winAt(b.ply + 6), 0
	case b.left < fewSquares && b.restricted(b.turn):
		return -maxEval, 0 // O has no allowed move, which a tournament counts as a loss
	}
	return 0, 0 // no square near a stone is left, so no five can be made soon
}

// tryMove is a step of principal-variation search: a later move is searched
// shallowly and with no window, and in full only if it beats alpha.
func (t *thread) tryMove(n *node, p point, tried, unlikeliness int) score {
	d, less := n.depth-t.board.cost(n, p), t.board.reduction(n, p, tried, unlikeliness)
	t.board.play(p)
	s := n.alpha + 1
	if less > 0 {
		s = -t.search(-n.alpha-1, -n.alpha, d-less)
	}
	if s > n.alpha && (tried > 1 || !n.principal) {
		s = -t.search(-n.alpha-1, -n.alpha, d)
	}
	if s > n.alpha && n.principal && (tried == 1 || s < n.beta) {
		s = -t.search(-n.beta, -n.alpha, d)
	}
	t.board.undo()
	return s
}
