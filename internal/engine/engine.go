// Package engine searches five-in-a-row positions under every rule set, by an
// alpha-beta search that knows threats, with a learned evaluation and order of moves.
// It knows nothing of levels or people.
//
// Reading order:
//
//   - shape.go, threat.go, class.go and cell.go say what an empty square is good for.
//   - board.go holds that for every square, and play.go keeps it up to date.
//   - evaluate.go, order.go and policy.go turn it into estimates, with the weights of weights.go.
//   - tactics.go, defence.go, fours.go, all_fours.go and renju.go turn it into proofs.
//   - search.go and trial.go are the search, and prune.go is what it skips.
//   - table.go, cutoffs.go and corrections.go are what it learns on the way.
//   - root.go, thread.go, engine.go and analysis.go drive it.
//
// An index such as cells[p&pointMask] is the same with or without its mask. The mask
// shows the compiler that the index is in range, which spares a test in a hot loop.
// Shift counts are masked for the same reason.
package engine

import (
	"context"
	"sync"
	"time"

	"tictactoe/rules"
)

// Engine searches one position at a time.
type Engine struct {
	table   *table
	threads []*thread
}

// New returns an engine whose table takes the given bytes. Each thread takes about a megabyte more.
func New(tableBytes int) *Engine { return &Engine{table: newTable(tableBytes)} }

// Limits bound and steer a search. The zero value searches until the game is decided.
type Limits struct {
	Nodes int
	Depth int
	Time  time.Duration
	// Threads above 1 share the work, and then a search does not repeat exactly.
	Threads int
	// Yield lets other goroutines run often. Left to itself, Go interrupts a busy one
	// only every 10 ms, and a key passes through several on its way to the screen.
	Yield bool
	// Excluded is moves that are not to be played.
	Excluded []rules.Square
	// Noise is the most that is added at random to a first move's score, by the Seed.
	Noise int
	Seed  uint64
	// Progress, if set, is told the result of each depth.
	Progress func(Result)
}

// Forget makes the next search independent of all before it.
func (e *Engine) Forget() { clear(e.table.buckets) }

// Prepare does the work that the first search under a rule set would otherwise spend its time on.
func Prepare(set rules.RuleSet) {
	prepareTables()
	shapeTableFor(set)
}

// prepareTables computes and reads what all rule sets share, in some milliseconds, when first it is needed.
var prepareTables = sync.OnceFunc(func() {
	computeClasses()
	computeSpreadPairs()
	computeLogs()
	computeNearness()
	computePatterns()
	loadWeights()
})

// Search returns the best move that it finds before a limit is reached or the
// context ends. It always returns a legal move, if there is one.
func (e *Engine) Search(ctx context.Context, v rules.Variant, position rules.Setup, limits Limits) Result {
	results := make([]Result, max(limits.Threads, 1))
	e.runThreads(ctx, limits, func(t *thread) { results[t.index] = t.run(v, position) })
	return combine(results)
}

// runThreads has every thread search the whole position, and they help each other
// through the table. The helpers stop when the first thread does.
func (e *Engine) runThreads(ctx context.Context, limits Limits, search func(*thread)) {
	started := time.Now()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	e.table.age++
	threads := e.firstThreads(max(limits.Threads, 1))
	for _, t := range threads {
		t.budget = budget{ctx: ctx, limits: &limits, started: started}
	}

	var helpers sync.WaitGroup
	for _, t := range threads[1:] {
		helpers.Go(func() { search(t) })
	}
	search(threads[0])
	cancel()
	helpers.Wait()
}

// firstThreads returns so many threads, and makes those that no earlier search has needed.
func (e *Engine) firstThreads(count int) []*thread {
	for len(e.threads) < count {
		e.threads = append(e.threads, &thread{table: e.table, index: len(e.threads)})
	}
	return e.threads[:count]
}
