package engine

import (
	"slices"

	"tictactoe/rules"
)

// thread is one search's own state.
type thread struct {
	index     int
	board     board
	evaluator evaluator
	table     *table
	budget    budget
	lists     [maxPly]moveList
	// evals has the evaluation at each ply of the line being searched.
	evals   [maxPly]score
	history cutoffHistory
}

const (
	// confirmations is how many more depths look for a quicker win or a longer defence.
	confirmations = 6
	// aspirationWindow is how far a score is expected to move from one depth to the next.
	aspirationWindow score = 40
)

func (t *thread) setUp(v rules.Variant, position rules.Setup) {
	t.evaluator.sums[0], t.history = [2]row{}, cutoffHistory{}
	t.board.setUp(v, position, func() {
		t.evaluator.follow(&t.board, 0)
		t.evaluator.sums[0] = t.evaluator.sums[1]
	})
}

// run searches ever deeper.
func (t *thread) run(v rules.Variant, position rules.Setup) Result {
	t.setUp(v, position)
	root, limits := t.rootMoves(v), t.budget.limits
	if len(root) == 0 {
		return Result{}
	}
	best, choice, reached := t.evaluator.evaluate(&t.board), root[0], 0
	for d, confirmed := 1, 0; d < maxPly/2 && confirmed < confirmations; d += 1 + t.index%2*(d%2) {
		s, complete := t.aspirationSearch(root, depth(d)*onePly, best)
		// A deeper search may prune away a win that a shallower one proved.
		if best < proven || s > best {
			if choice = root[0]; complete || s >= proven {
				best = s
			}
		}
		if best.decided() || len(root) == 1 && limits.Time > 0 {
			confirmed++
		}
		if !complete {
			break
		}
		if reached = d; t.index == 0 && limits.Progress != nil {
			limits.Progress(t.result(choice.point(), best, d))
		}
		if limits.Depth > 0 && d >= limits.Depth || best >= winAt(5) {
			break
		}
	}
	return t.result(choice.point(), best, reached)
}

func (t *thread) result(first point, s score, reached int) Result {
	result := Result{Move: first.square(), Line: t.line(first), Score: int(s), Depth: reached, Nodes: t.budget.nodes}
	if s >= proven {
		result.WinIn = int(win-s+1) / 2
	} else if s <= -proven {
		result.LossIn = int(win+s) / 2
	}
	return result
}

// line follows the best moves that the table and the threats give.
func (t *thread) line(p point) (line []rules.Square) {
	const longest = 40
	b := &t.board
	for p != 0 && b.vacant.has(p) && !b.barred(p) && len(line) < longest {
		if line = append(line, p.square()); b.threat(p, b.turn) == MakesFive {
			break
		}
		b.play(p)
		if p = b.obviousMove(); p == 0 {
			p = t.table.probe(b.key(), 0).move
		}
	}
	for b.ply > 0 {
		b.undo()
	}
	return line
}

// obviousMove returns a five, the block of one, or a move that wins by its threats alone.
func (b *board) obviousMove() point {
	own, other := b.turn, b.turn.other()
	switch {
	case b.has(own, MakesFive):
		return b.find(own, MakesFive)
	case b.has(other, MakesFive):
		if block, ways := b.blockOfFive(); ways < 2 {
			return max(block, b.find(other, MakesFive)*point(1-ways))
		}
		return 0
	case b.has(own, MakesOpenFour):
		return b.find(own, MakesOpenFour)
	}
	return b.winningFourThree(own)
}

// rootMoves returns the moves worth searching, in order of priority. If nothing
// saves the game it still has one, as long as any is legal.
func (t *thread) rootMoves(v rules.Variant) []move {
	b, list := &t.board, &t.lists[0]
	facing, at := b.danger()
	if b.immediateScore() > 0 {
		facing, at = safe, 0 // a win comes first
	}
	usable := func(p point) bool {
		return b.vacant.has(p) && !b.barred(p) && !slices.Contains(t.budget.limits.Excluded, p.square())
	}
	t.generate(list, facing, at)
	root := slices.DeleteFunc(list.moves[:list.count], func(m move) bool { return !usable(m.point()) })
	if p := b.obviousMove(); b.immediateScore() >= winAt(3) && usable(p) {
		return append(root[:0], move(p))
	}
	for _, p := range [...]point{at, pointOf(v.Center())} {
		if len(root) == 0 && usable(p) {
			root = append(root, move(p))
		}
	}
	for p := range b.vacant.all() {
		if len(root) == 0 && usable(p) {
			root = append(root, move(p))
		}
	}
	slices.Sort(root)
	slices.Reverse(root)
	return root
}

// aspirationSearch searches in a narrow window round the last score, and widens it on a miss.
func (t *thread) aspirationSearch(root []move, d depth, last score) (s score, complete bool) {
	alpha, beta := -infinity, infinity
	width := aspirationWindow
	if d > 3*onePly && !last.decided() {
		alpha, beta = last-width, last+width
	}
	for {
		s = t.searchRoot(root, alpha, beta, d)
		width *= 2
		switch {
		case t.budget.stopped:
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

// bias is added to a first move's score, unless that is a forced win or loss.
func (t *thread) bias(p point) (bias score) {
	const spoiledSquare = 200
	if limits := t.budget.limits; limits.Noise > 0 {
		bias = score(mix(limits.Seed+uint64(p)) % uint64(limits.Noise))
	}
	if t.board.spoilsSquare(p) {
		bias -= spoiledSquare
	}
	return bias
}

// searchRoot brings each move that beats alpha to the front, so the first is
// the best so far even if time runs out.
func (t *thread) searchRoot(root []move, alpha, beta score, d depth) score {
	best := -infinity
	facing, at := t.board.danger()
	likeliest := slices.Max(root).priority()
	for i, m := range root {
		bias := t.bias(m.point())
		if alpha.decided() || beta.decided() && beta != infinity {
			bias = 0
		}
		n := node{alpha: alpha - bias, beta: beta - bias, depth: d, principal: true, facing: facing, at: at}
		s := winAt(1)
		if t.board.threat(m.point(), t.board.turn) != MakesFive {
			s = t.tryMove(&n, m.point(), i+1, likeliest-m.priority())
		}
		if t.budget.stopped {
			break
		}
		if !s.decided() {
			s += t.bias(m.point())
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
