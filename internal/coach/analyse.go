package coach

import (
	"context"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// effort is how hard a position is analysed.
type effort struct {
	nodes int
	// ignoreLoad keeps all the nodes on a busy server.
	ignoreLoad bool
	// parallel uses all the player's cores. Its answers vary, so no verdict may rest on it.
	parallel bool
}

// The effort for each purpose.
var (
	// reviewEffort lets a game of 60 moves be reviewed in a few seconds.
	reviewEffort = effort{nodes: 50_000}
	// rulingEffort is more than a review's, so that a ruling finds again what a review has found.
	rulingEffort = effort{nodes: 2 * fullNodes, ignoreLoad: true}

	hintEffort = effort{nodes: 2 * fullNodes, parallel: true}
)

// limits returns what bounds a search with this effort, on a worker at some load.
func (e effort) limits(w *worker, busy load) engine.Limits {
	limits := engine.Limits{Nodes: e.nodes}
	if !e.ignoreLoad {
		limits.Nodes = busy.allow(e.nodes)
	}
	if e.parallel {
		limits.Threads = w.threads
	}
	return limits
}

// analyse searches a game that is not over, leaving some moves out. If that is all of
// them, no move is returned.
func (p *Pool) analyse(ctx context.Context, game rules.Game, e effort, excluded ...rules.Square) engine.Result {
	var result engine.Result
	if game.Variant().IsClassic() {
		solve := func() { result = solveClassic(game, excluded) }
		p.paid(ctx, func() time.Duration { return timed(solve) })
		return result
	}

	p.withWorker(ctx, func(w *worker, busy load) {
		limits := e.limits(w, busy)
		limits.Excluded = excluded
		result = w.search(ctx, game, limits)
	})
	return result
}
