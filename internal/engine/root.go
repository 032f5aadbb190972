package engine

import (
	"slices"

	"tictactoe/rules"
)

// rootMoves returns the first moves that are worth searching, in order of priority.
// If nothing saves the game it still has one, as long as any is playable.
func (t *thread) rootMoves(v rules.Variant) []move {
	b := &t.board
	list := &t.lists[0]

	immediate := b.immediateScore()
	if immediate >= winAt(pliesByOpenFour) {
		winning := b.obviousMove()
		if t.isPlayable(winning) {
			return list.only(winning)
		}
	}

	facing := b.danger()
	if immediate > 0 {
		facing = danger{level: safe} // a win comes before any defence
	}
	t.listMoves(list, facing, maxPly*onePly)
	root := slices.DeleteFunc(list.all(), func(m move) bool { return !t.isPlayable(m.point()) })
	if len(root) > 0 {
		slices.Sort(root)
		slices.Reverse(root)
		return root
	}

	lastResort := t.anyPlayable(facing.at, pointOf(v.Center()))
	if lastResort == noPoint {
		return nil
	}
	return list.only(lastResort)
}

// isPlayable reports whether a point is a legal first move that is not excluded.
func (t *thread) isPlayable(p point) bool {
	return t.board.isLegal(p) && !slices.Contains(t.budget.limits.Excluded, p.square())
}

// anyPlayable returns the first of the preferred points that is playable, or else any that is, or else noPoint.
func (t *thread) anyPlayable(preferred ...point) point {
	for _, p := range preferred {
		if t.isPlayable(p) {
			return p
		}
	}
	for p := range t.board.vacant.all() {
		if t.isPlayable(p) {
			return p
		}
	}
	return noPoint
}

// aspirationSearch searches in a narrow window round the last depth's score, and widens it on a miss.
func (t *thread) aspirationSearch(root []move, d depth, last score) score {
	const (
		// firstWidth is how far a score is expected to move from one depth to the next.
		firstWidth score = 48
		// Up to unsteadyDepth, scores move too much for that.
		unsteadyDepth = 3 * onePly
	)
	alpha, beta := -infinity, infinity
	width := firstWidth
	if d > unsteadyDepth && !last.decided() {
		alpha, beta = last-width, last+width
	}

	// A move that keeps doing better than expected needs less depth to show by how much.
	var less depth
	for {
		s := t.searchRoot(root, alpha, beta, max(d-less, onePly))
		insideWindow := s > alpha && s < beta
		if insideWindow || t.budget.stopped {
			return s
		}

		width *= 2
		switch {
		case s.decided():
			alpha, beta = -infinity, infinity
		case s <= alpha:
			alpha = max(s-width, -infinity)
			less = 0
		default:
			beta = min(s+width, infinity)
			less += onePly
		}
	}
}

// searchRoot returns the best score of the first moves. It brings each move that beats
// alpha to the front, so the first is the best so far even if time runs out.
func (t *thread) searchRoot(root []move, alpha, beta score, d depth) score {
	n := node{alpha: alpha, beta: beta, depth: d, principal: true, facing: t.board.danger()}
	likeliest := slices.Max(root)

	best := -infinity
	for i, m := range root {
		unlikeliness := likeliest.priority() - m.priority()
		s := t.tryRootMove(n, trial{point: m.point(), number: i + 1, unlikeliness: unlikeliness})
		if t.budget.stopped {
			break
		}

		// While every move so far loses, any better one is preferred, whatever the window.
		betterThanLosing := best.isLoss() && s > best
		if s > n.alpha || betterThanLosing {
			bringForward(root, m.point())
		}
		best = max(best, s)
		n.alpha = max(n.alpha, s)
		if s >= n.beta {
			break
		}
	}
	return best
}

// bringForward puts a move first, and keeps the order of the others.
func bringForward(moves []move, p point) {
	i := indexOfMove(moves, p)
	m := moves[i]
	copy(moves[1:i+1], moves[:i])
	moves[0] = m
}

func indexOfMove(moves []move, p point) int {
	return slices.IndexFunc(moves, func(m move) bool { return m.point() == p })
}

// tryRootMove returns a first move's score, with its bias unless that is a forced win or loss.
func (t *thread) tryRootMove(n node, m trial) score {
	if t.board.threat(m.point, t.board.turn) == MakesFive {
		return winAt(pliesByFive)
	}

	// The window moves against the bias, unless it is there to tell one forced result from another.
	bias := t.bias(m.point)
	betaIsForced := n.beta.decided() && n.beta != infinity
	if !n.alpha.decided() && !betaIsForced {
		n.alpha -= bias
		n.beta -= bias
	}

	s := t.tryMove(&n, m)
	if s.decided() {
		return s
	}
	return s + bias
}

// bias is the noise that the limits ask for, less a penalty for harm that no search could see.
func (t *thread) bias(p point) score {
	const spoiledSquarePenalty = 200
	limits := t.budget.limits

	var bias score
	if limits.Noise > 0 {
		bias = score(mix(limits.Seed+uint64(p)) % uint64(limits.Noise))
	}
	if t.board.spoilsSquare(p) {
		bias -= spoiledSquarePenalty
	}
	return bias
}
