package engine

import "tictactoe/rules"

// thread is one search's own state. Only the table is shared.
type thread struct {
	// index is 0 for the thread that decides when to stop. The others are helpers.
	index     int
	board     board
	evaluator evaluator
	table     *table
	budget    budget
	cutoffs   cutoffHistory

	// These hold the moves and the evaluation at each ply of the line being searched.
	lists [maxPly]moveList
	evals [maxPly]score
}

// choice is the best first move so far, and the last depth that was searched to its end.
type choice struct {
	move  point
	score score
	depth int
}

func (t *thread) setUp(v rules.Variant, position rules.Setup) {
	t.cutoffs = cutoffHistory{}
	t.evaluator.reset()
	t.board.setUp(v, position, t.evaluator.addToRoot)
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

// deepen searches the first moves ever deeper.
func (t *thread) deepen(root []move) choice {
	const (
		deepest = maxPly/2 - 1
		// confirmations is how many depths look for a quicker win or a longer defence, once the matter is settled.
		confirmations = 6
	)
	limits := t.budget.limits
	// There is no reason to spend a clock's time on the only move.
	noChoice := len(root) == 1 && limits.Time > 0
	// Every other thread skips every other depth, so that they do not all do the same work.
	step := 1 + t.index%2

	best := choice{move: root[0].point(), score: t.evaluator.evaluate(&t.board)}
	confirmed := 0
	for plies := 1; plies <= deepest && confirmed < confirmations; plies += step {
		s := t.aspirationSearch(root, depth(plies)*onePly, best.score)
		best.update(root[0].point(), s, t.budget.stopped)
		if t.budget.stopped {
			break
		}

		best.depth = plies
		if t.index == 0 && limits.Progress != nil {
			limits.Progress(t.result(best))
		}

		deepEnough := limits.Depth > 0 && plies >= limits.Depth
		if deepEnough || best.score >= winAt(pliesByFork) {
			break
		}
		if best.score.decided() || noChoice {
			confirmed++
		}
	}
	return best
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
	const longest = 40
	b := &t.board

	var line []rules.Square
	for p := first; b.isLegal(p) && len(line) < longest; p = t.expectedMove() {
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
