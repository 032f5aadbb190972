package coach

import (
	"context"
	"sync/atomic"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/pace"
	"tictactoe/rules"
)

const (
	// tableBytes is the size of each engine's transposition table.
	tableBytes = 4 << 20
	// maxThreads bounds the cores that one player's analysis uses.
	maxThreads = 4

	// fullNodes is a search at full strength. It takes a slow core a quarter of a second.
	fullNodes = 150_000
	// leastNodes is what a search may keep however long the queue is.
	leastNodes = 5_000
)

// Pool lends engines to any number of games, a few at a time. An engine is made
// when it is first needed, so a game between two people pays for none.
type Pool struct {
	queue *queue
	// share pays for the time that searches take.
	share pace.Share
	// visitor, if set, gets no help with their live games.
	visitor Seated

	// analysisThreads is set for a player's own engines, and analysisNodes if analysis is bounded.
	analysisThreads, analysisNodes int
	// searchNodes, if set, bounds every other search.
	searchNodes int
}

// NewPool returns a pool that runs up to size searches at once, in 6 MB each.
func NewPool(size int) *Pool {
	return &Pool{queue: newQueue(max(size, 1), 1)}
}

// NewOwnPool returns a pool for one player, whose analysis may use several cores.
func NewOwnPool(cores int) *Pool {
	return &Pool{queue: newQueue(1, min(cores, maxThreads)), analysisThreads: max(cores-1, 1)}
}

// PaidBy returns the same engines, for a visitor whose searches come out of a share.
func (p *Pool) PaidBy(share pace.Share) *Pool {
	paid := *p
	paid.share = share
	return &paid
}

// SearchingUpTo returns the same engines, with no search of any kind longer than so many
// nodes. It is for tests to which the quality of a move is nothing.
func (p *Pool) SearchingUpTo(nodes int) *Pool {
	bounded := p.AnalysingUpTo(nodes)
	bounded.searchNodes = nodes
	return bounded
}

// withWorker runs a job on an engine, at the visitor's expense. If the context ends
// first, the job is not run.
func (p *Pool) withWorker(ctx context.Context, job func(*worker, load)) {
	p.paid(ctx, func() time.Duration { return p.borrow(ctx, job) })
}

// borrow is [queue.borrow] for a job whose turn has come. The searches that wait behind
// it at its own address add to its load, and to nobody else's.
func (p *Pool) borrow(ctx context.Context, job func(*worker, load)) time.Duration {
	return p.queue.borrow(ctx, func(w *worker) {
		w.mostNodes = p.searchNodes
		job(w, p.queue.loadWith(p.share.Waiting()))
	})
}

// queue is where searches wait for a worker.
type queue struct {
	idle chan *worker
	// demand counts the searches that run or wait.
	demand atomic.Int64
}

func newQueue(workers, threadsEach int) *queue {
	q := &queue{idle: make(chan *worker, workers)}
	for range workers {
		q.idle <- &worker{threads: threadsEach}
	}
	return q
}

// borrow waits for a worker, runs a job on it, and returns how long the job took.
// If the context ends first, the job is not run.
func (q *queue) borrow(ctx context.Context, job func(*worker)) time.Duration {
	if ctx.Err() != nil {
		return 0
	}

	q.demand.Add(1)
	defer q.demand.Add(-1)

	var w *worker
	select {
	case w = <-q.idle:
		defer func() { q.idle <- w }()
	case <-ctx.Done():
		return 0
	}

	if w.engine == nil {
		w.engine = engine.New(tableBytes)
	}

	return timed(func() { job(w) })
}

// load is how many searches run or wait for each worker, rounded up.
type load int

// loadWith returns the load, counting some searches that have yet to join the queue.
func (q *queue) loadWith(more int) load {
	workers := cap(q.idle)
	searches := int(q.demand.Load()) + more
	return load((searches + workers - 1) / workers)
}

// allow returns how many of the nodes that a search wants it may spend: all of them
// at a load of 1, then a third, a fifth and so on. A busy server plays less well
// rather than late.
func (l load) allow(nodes int) int {
	if nodes <= leastNodes {
		return nodes
	}
	return max(nodes/(2*int(l)-1), leastNodes)
}

// worker is what one search at a time needs.
type worker struct {
	engine    *engine.Engine
	threatMap engine.ThreatMap
	// threads is how many cores analysis may use.
	threads int
	// mostNodes, if set, bounds each search of the present job.
	mostNodes int
}

// search uses nothing that earlier searches found, so on one thread it repeats exactly.
func (w *worker) search(ctx context.Context, game rules.Game, limits engine.Limits) engine.Result {
	if w.mostNodes > 0 {
		limits.Nodes = min(limits.Nodes, w.mostNodes)
	}

	w.engine.Forget()
	limits.Yield = true
	return w.engine.Search(ctx, game.Variant(), game.Position(), limits)
}
