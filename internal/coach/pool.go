// Package coach puts the engine to a player's use: as an opponent at some level, and
// for hints, reviews and puzzles. It also plays classic, which needs no engine.
package coach

import (
	"context"
	"sync/atomic"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/pace"
	"tictactoe/rules"
)

// Pool lends engines to any number of games, a few at a time. An engine is made
// when it is first needed, so a game between two people pays for none.
type Pool struct {
	*queue
	// share pays for the time that searches take.
	share pace.Share
}

type queue struct {
	idle chan *worker
	// demand counts the searches that run or wait.
	demand atomic.Int64
}

type worker struct {
	engine *engine.Engine
	survey engine.Survey
	// threads is how many cores analysis may use.
	threads int
}

const (
	poolTableBytes = 4 << 20
	// leastNodes is what a search gets however long the queue is.
	leastNodes = 5_000
)

// NewPool returns a pool that runs up to size searches at once, in 5 MB each.
func NewPool(size int) *Pool { return newPool(size, 1) }

// NewOwnPool returns a pool for one player, whose analysis may use several cores.
func NewOwnPool(cores int) *Pool { return newPool(1, min(cores, 4)) }

func newPool(size, threads int) *Pool {
	p := &Pool{queue: &queue{idle: make(chan *worker, max(size, 1))}}
	for range cap(p.idle) {
		p.idle <- &worker{threads: threads}
	}
	return p
}

// PaidBy returns the same engines, for a visitor whose searches come out of a share.
func (p *Pool) PaidBy(share pace.Share) *Pool { return &Pool{p.queue, share} }

// borrow runs work on an engine, and returns how long that took. The longer the queue, the
// smaller the part of its nodes that it should spend: a busy server plays less well rather than late.
func (p *Pool) borrow(ctx context.Context, work func(w *worker, divisor int)) (took time.Duration) {
	p.demand.Add(1)
	defer p.demand.Add(-1)
	select {
	case <-ctx.Done():
		return 0
	case w := <-p.idle:
		defer func() { p.idle <- w }()
		if w.engine == nil {
			w.engine = engine.New(poolTableBytes)
		}
		began, perEngine := time.Now(), (int(p.demand.Load())+cap(p.idle)-1)/cap(p.idle)
		work(w, 2*perEngine-1)
		return time.Since(began)
	}
}

func shared(nodes, divisor int) int { return max(nodes/divisor, min(nodes, leastNodes)) }

// search owes nothing to those before it, so on one thread it repeats exactly.
func (w *worker) search(ctx context.Context, game rules.Game, limits engine.Limits) engine.Result {
	w.engine.Forget()
	limits.Yield = true
	return w.engine.Search(ctx, game.Variant(), game.Position(), limits)
}

// effort is how hard a position is analysed.
type effort struct {
	nodes int
	// whole keeps all the nodes on a busy server.
	whole bool
	// parallel uses all the player's cores, and so gives answers that vary. No verdict may.
	parallel bool
}

// analyse searches a game that is not over, leaving some moves out. If that is all of
// them, no move is returned. The caller checks the context.
func (p *Pool) analyse(ctx context.Context, game rules.Game, e effort, excluded ...rules.Square) (result engine.Result) {
	if game.Variant().IsClassic() {
		return solveClassic(game, excluded)
	}
	p.share.Pay(ctx, p.borrow(ctx, func(w *worker, divisor int) {
		limits := engine.Limits{Nodes: e.nodes, Excluded: excluded}
		if !e.whole {
			limits.Nodes = shared(e.nodes, divisor)
		}
		if e.parallel {
			limits.Threads = w.threads
		}
		result = w.search(ctx, game, limits)
	}))
	return result
}
