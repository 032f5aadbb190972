package engine

import (
	"cmp"
	"context"
	"slices"

	"tictactoe/rules"
)

// Analyse searches for the best lines that begin with different moves, and reports them after
// each depth, the best first. It goes on until the context ends, a limit is reached or every
// line is decided, and returns those of the last whole depth, if any.
//
// There are fewer lines than asked for if the other moves lose at once, or one wins at once.
// The table is kept, so the positions that follow in a game are analysed sooner.
func (e *Engine) Analyse(ctx context.Context, v rules.Variant, position rules.Setup, a Analysis) []Result {
	var lines []Result
	e.runThreads(ctx, a.Limits, func(t *thread) {
		if t.index == 0 {
			t.budget.pause = a.Pause
		}
		t.setUp(v, position)
		t.analyse(t.movesToAnalyse(v), a.Lines, func(choices []choice) {
			if t.index > 0 {
				return // a helper only fills the table
			}

			lines = t.results(choices)
			if a.Report != nil {
				a.Report(slices.Clone(lines))
			}
		})
	})
	return lines
}

// Analysis is what [Engine.Analyse] is asked for.
type Analysis struct {
	// Limits may be zero. Its Progress is not called.
	Limits Limits
	Lines  int
	// Report and Pause, if set, are called by the goroutine that called Analyse.
	Report func([]Result)
	// Pause is told the nodes so far many times in a millisecond, and may hold the search up.
	Pause func(nodes int)
}

// movesToAnalyse is rootMoves, except that on an empty board there is more to compare than the centre.
func (t *thread) movesToAnalyse(v rules.Variant) []move {
	root := t.rootMoves(v)
	if t.board.vacantCount < v.Rows()*v.Columns() {
		return root
	}

	centre := v.Center()
	beside := rules.Square{Row: centre.Row, Column: centre.Column + 1}
	diagonal := rules.Square{Row: centre.Row + 1, Column: centre.Column + 1}
	for _, square := range []rules.Square{beside, diagonal} {
		if p := pointOf(square); t.isPlayable(p) && indexOfMove(root, p) < 0 {
			root = append(root, newMove(p, 0))
		}
	}
	return root
}

// analyse searches the best few of the first moves ever deeper.
func (t *thread) analyse(root []move, count int, report func([]choice)) {
	if len(root) == 0 {
		return
	}

	lines := make([]choice, min(max(count, 1), len(root)))
	for i := range lines {
		lines[i] = choice{move: root[i].point()}
	}

	confirmed := 0
	for plies := range t.depths() {
		lines = t.deepenLines(root, lines, plies)
		if t.budget.stopped {
			return
		}
		report(lines)

		open := slices.ContainsFunc(lines, func(line choice) bool { return !line.score.decided() })
		if !open {
			confirmed++
		}
		if confirmed == confirmations {
			return
		}
	}
}

// deepenLines finds the best move at a depth, then the best of the others, and so on.
func (t *thread) deepenLines(root []move, before []choice, plies int) []choice {
	lines := make([]choice, len(before))
	for i := range lines {
		others := root[i:]
		lines[i] = bestAmong(before, others)

		bringForward(others, lines[i].move)
		t.deepenLine(others, &lines[i], plies)
		bringForward(others, lines[i].move)
	}

	// A later search may see more than the one before.
	slices.SortStableFunc(lines, func(a, b choice) int { return cmp.Compare(b.score, a.score) })
	return lines
}

// bestAmong returns the first line that begins with one of the moves. There must be one.
func bestAmong(lines []choice, moves []move) choice {
	isAmong := func(line choice) bool { return indexOfMove(moves, line.move) >= 0 }
	return lines[slices.IndexFunc(lines, isAmong)]
}

func (t *thread) results(lines []choice) []Result {
	results := make([]Result, len(lines))
	for i, line := range lines {
		results[i] = t.result(line)
	}
	return results
}
