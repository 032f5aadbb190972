package engine

import (
	"iter"

	"tictactoe/rules"
)

// thread is one search's own state. Only the table is shared.
type thread struct {
	// index is 0 for the thread that decides when to stop. The others are helpers.
	index     int
	board     board
	evaluator evaluator
	table     *table
	budget    budget

	cutoffs     cutoffHistory
	corrections corrections

	// These hold the moves and the evaluation at each ply of the line being searched.
	lists [maxPly]moveList
	evals [maxPly]score

	// lastFoursNode is the count of nodes at which a search of all fours gives up.
	lastFoursNode int
}

// choice is the best first move so far, and the last depth that was searched to its end.
type choice struct {
	move  point
	score score
	depth int
}

func (t *thread) setUp(v rules.Variant, position rules.Setup) {
	t.cutoffs = cutoffHistory{}
	t.corrections = corrections{}
	t.evaluator.setUp(&t.board, v, position)
}

// countNode counts a node, and the fouls that were judged since the last. In a crowded
// position those can take as long as thousands of nodes, and the limits must still hold.
func (t *thread) countNode() {
	const trialStonesPerNode = 8
	for range 1 + t.board.trialStones/trialStonesPerNode {
		t.budget.countNode()
	}
	t.board.trialStones = 0
}

// run searches a position until it reaches a limit, or has nothing more to learn.
func (t *thread) run(v rules.Variant, position rules.Setup) Result {
	t.setUp(v, position)
	root := t.rootMoves(v)
	if len(root) == 0 {
		return Result{}
	}
	return t.result(t.deepen(root))
}

// confirmations is how many depths look for a quicker win or a longer defence, once the matter is settled.
const confirmations = 6

// deepen searches the first moves ever deeper.
func (t *thread) deepen(root []move) choice {
	limits := t.budget.limits
	// There is no reason to spend a clock's time on the only move.
	noChoice := len(root) == 1 && limits.Time > 0

	best := choice{move: root[0].point(), score: t.evaluator.evaluate(&t.board)}
	confirmed := 0
	for plies := range t.depths() {
		t.deepenLine(root, &best, plies)
		if t.budget.stopped {
			break
		}
		if t.index == 0 && limits.Progress != nil {
			limits.Progress(t.result(best))
		}

		if best.score.decided() || noChoice {
			confirmed++
		}
		if confirmed == confirmations || best.score >= winAt(pliesByFork) {
			break
		}
	}
	return best
}

// depths yields the plies of each search in turn. Every other thread skips
// every other depth, so that they do not all do the same work.
func (t *thread) depths() iter.Seq[int] {
	deepest := maxPly/2 - 1
	if limit := t.budget.limits.Depth; limit > 0 {
		deepest = min(deepest, limit)
	}
	step := 1 + t.index%2

	return func(yield func(int) bool) {
		for plies := 1; plies <= deepest; plies += step {
			if !yield(plies) {
				return
			}
		}
	}
}

// deepenLine brings the best of some first moves up to a depth.
func (t *thread) deepenLine(moves []move, best *choice, plies int) {
	s := t.aspirationSearch(moves, depth(plies)*onePly, best.score)
	best.update(moves[0].point(), s, t.budget.stopped)
	if t.budget.stopped {
		return
	}

	best.depth = plies
	if best.score.decided() {
		return
	}

	// In nearly every position this ends after a few nodes, so it can be allowed as many as have been used.
	fours := t.tryAllFoursAmong(moves, t.budget.nodes)
	if fours.score.isWin() {
		best.update(fours.move, fours.score, false)
		bringForward(moves, fours.move)
	}
}

// update takes in the best move of a deeper search. The score of one that was cut short counts only if it is a win.
func (c *choice) update(p point, s score, cutShort bool) {
	// A deeper search may prune away a win that a shallower one proved.
	if c.score.isWin() && s <= c.score {
		return
	}
	c.move = p
	if !cutShort || s.isWin() {
		c.score = s
	}
}

func (t *thread) result(c choice) Result {
	result := Result{
		Move:  c.move.square(),
		Line:  t.bestLine(c.move),
		Score: int(c.score),
		Depth: c.depth,
		Nodes: t.budget.nodes,
	}
	if c.score.isWin() {
		result.WinIn = c.score.movesToFive()
	}
	if c.score.isLoss() {
		result.LossIn = c.score.movesToFive()
	}
	return result
}

// bestLine follows a first move with the best moves that the threats and the table give.
func (t *thread) bestLine(first point) []rules.Square {
	b := &t.board

	var line []rules.Square
	for p := first; b.isLegal(p); p = t.expectedMove() {
		line = append(line, p.square())
		if b.threat(p, b.turn) == MakesFive {
			break
		}
		b.play(p)
	}

	for b.ply > 0 {
		b.undo()
	}
	return line
}

// expectedMove returns the obvious move if there is one, and else the table's, which may be noPoint.
func (t *thread) expectedMove() point {
	obvious := t.board.obviousMove()
	if obvious != noPoint {
		return obvious
	}
	return t.table.probe(t.board.key(), t.board.ply).move
}
