package engine

// search returns the score of the position if it lies between alpha and beta,
// and otherwise a bound on it. A forced win that it returns is real: moves are
// pruned only while some move is known not to lose.
func (e *Engine) search(alpha, beta score, d depth) score {
	b := &e.board
	e.clock.count()
	if s := b.immediateScore(); s != 0 || b.left == 0 || e.clock.stopped {
		return s
	}
	if b.ply >= maxPly-1 {
		return b.evaluate()
	}
	if fastest := winAt(b.ply + 5); alpha >= fastest {
		return fastest
	}
	facing, at := b.danger()
	if facing == facesFive {
		b.play(at)
		s := -e.search(-beta, -alpha, d)
		b.undo()
		return s
	}
	// An open three is answered before the position is judged, even past the horizon.
	if d <= 0 && (facing != facesOpenFour || d < -2*onePly) {
		return e.leaf(beta)
	}

	n := node{alpha: alpha, beta: beta, depth: d, principal: beta-alpha > 1, facing: facing, at: at}
	known := e.table.probe(b.key(), b.ply)
	if !n.principal && known.settles(d, alpha, beta) {
		return score(known.score)
	}
	if p := point(known.move); b.cells[p].empty {
		n.first = p
	}
	n.eval = b.evaluate()
	if s := score(known.score); known.bound&atLeast != 0 && s > n.eval || known.bound&atMost != 0 && s < n.eval {
		n.eval = max(-maxEval, min(s, maxEval))
	}
	if s, done := e.cutEarly(&n); done {
		return s
	}
	// With no move remembered the order is poor, and a full search is not worth its cost.
	if n.first == 0 && d > 3*onePly {
		n.depth -= onePly
	}

	best, move := e.tryMoves(&n)
	if !e.clock.stopped {
		e.table.store(b.key(), b.ply, best, boundOf(best, alpha, beta), n.depth, move)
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

// leaf scores a position at the horizon: by a win by fours, or else by evaluation.
func (e *Engine) leaf(beta score) score {
	eval := e.board.evaluate()
	if eval < beta && e.board.canForce(e.board.turn) {
		if s := e.winByFours(0, leafFours); s != 0 {
			return s
		}
	}
	return eval
}

// tryMoves searches the moves of a node, and returns the best if it beat alpha.
func (e *Engine) tryMoves(n *node) (best score, bestMove point) {
	b := &e.board
	list := &e.lists[b.ply]
	best = -infinity
	generated := false
	for tried := 0; best < n.beta && !e.clock.stopped; {
		// The remembered move often cuts, which saves listing the others.
		p := n.first
		if p == 0 || tried > 0 {
			if !generated {
				b.generate(list, n.facing, n.at)
				generated = true
			}
			if p = list.next(); p == 0 {
				break
			} else if p == n.first {
				continue
			}
		}
		tried++
		if best > -proven {
			if tried > n.moveLimit() {
				break
			}
			if b.futile(n, p) {
				continue
			}
		}
		s := e.tryMove(n, p, tried)
		best = max(best, s)
		if s > n.alpha {
			n.alpha, bestMove = s, p
		}
	}
	if best == -infinity {
		return 0, 0 // no square near a stone is left, so no five can be made soon
	}
	return best, bestMove
}

// tryMove is a step of principal-variation search: a later move is searched
// shallowly and with no window, and in full only if it beats alpha.
func (e *Engine) tryMove(n *node, p point, tried int) score {
	d, less := n.depth-e.board.cost(n, p), e.board.reduction(n, p, tried)
	e.board.play(p)
	s := n.alpha + 1
	if less > 0 {
		s = -e.search(-n.alpha-1, -n.alpha, d-less)
	}
	if s > n.alpha && (tried > 1 || !n.principal) {
		s = -e.search(-n.alpha-1, -n.alpha, d)
	}
	if s > n.alpha && n.principal && (tried == 1 || s < n.beta) {
		s = -e.search(-n.beta, -n.alpha, d)
	}
	e.board.undo()
	return s
}
