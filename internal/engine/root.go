package engine

import (
	"slices"

	"tictactoe/rules"
)

// rootMoves returns the moves worth searching, in order of priority.
func (e *Engine) rootMoves(v rules.Variant) []move {
	b, list := &e.board, &e.lists[0]
	facing, at := b.danger()
	if b.immediateScore() > 0 {
		facing, at = safe, 0 // a win comes first
	}
	b.generate(list, facing, at)
	for _, winner := range [...]threat{makesFive, makesOpenFour} {
		if p := b.find(b.turn, winner); p != 0 && facing == safe {
			list.count = 0
			list.add(p, 0)
			break
		}
	}
	if centre := pointOf(v.Center()); list.count == 0 && b.cells[centre].empty {
		list.add(centre, 0)
	}
	for p := range b.vacant.all() {
		if list.count == 0 {
			list.add(p, 0)
		}
	}
	root := slices.DeleteFunc(list.moves[:list.count], func(m move) bool { return e.excluded.has(m.point()) })
	slices.Sort(root)
	slices.Reverse(root)
	return root
}

// aspirationSearch searches in a narrow window round the last score, and widens it on a miss.
func (e *Engine) aspirationSearch(root []move, d depth, last score) (s score, complete bool) {
	alpha, beta := -infinity, infinity
	width := aspirationWindow
	if d > 3*onePly && !last.decided() {
		alpha, beta = last-width, last+width
	}
	for {
		s = e.searchRoot(root, alpha, beta, d)
		width *= 2
		switch {
		case e.clock.stopped:
			return s, false
		case s <= alpha:
			alpha = max(s-width, -infinity)
		case s >= beta:
			beta = min(s+width, infinity)
		default:
			return s, true
		}
		if s.decided() {
			alpha, beta = -infinity, infinity
		}
	}
}

// searchRoot brings each move that beats alpha to the front, so the first is
// the best so far even if time runs out.
func (e *Engine) searchRoot(root []move, alpha, beta score, d depth) score {
	best := -infinity
	facing, at := e.board.danger()
	for i, m := range root {
		noise := e.noise[m.point()]
		if alpha.decided() || beta.decided() && beta != infinity {
			noise = 0
		}
		n := node{alpha: alpha - noise, beta: beta - noise, depth: d, principal: true, facing: facing, at: at}
		s := winAt(1)
		if e.board.threat(m.point(), e.board.turn) != makesFive {
			s = e.tryMove(&n, m.point(), i+1)
		}
		if e.clock.stopped {
			break
		}
		if !s.decided() {
			s += e.noise[m.point()]
		}
		// A move that is not known to lose beats one that is, whatever the window.
		if s > alpha || best <= -proven && s > best {
			copy(root[1:i+1], root[:i])
			root[0] = m
		}
		best, alpha = max(best, s), max(alpha, s)
		if s >= beta {
			break
		}
	}
	return best
}
