// Package engine searches five-in-a-row positions under every rule set, by an
// alpha-beta search that knows threats, with a learned evaluation and order of moves.
// It knows nothing of levels or people.
//
// Reading order: shape.go and threat.go say what a square is good for, and board.go
// keeps that up to date. evaluate.go and moves.go turn it into estimates, and
// tactics.go and renju.go into proofs. search.go is the search, prune.go what it
// skips, and root.go and this file drive it.
package engine

import (
	"context"
	"math"
	"sync"
	"time"

	"tictactoe/rules"
)

// Engine searches one position at a time.
type Engine struct {
	table   *table
	threads []*thread
}

// New returns an engine whose table takes the given bytes. Each thread takes under a megabyte more.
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

// Result is what a search found.
type Result struct {
	// Line is the best play found, and Move its first move. That is zero only if there is no move to search.
	Move rules.Square
	Line []rules.Square
	// Score is for the side to move. 200 is odds of e to 1.
	Score int
	// WinIn counts the mover's moves to a forced five, and LossIn the opponent's;
	// they are 0 if none was found.
	WinIn, LossIn int
	Depth, Nodes  int
}

// Chance returns the score as the mover's share of the points, from 0 to 1. Only a proof gives either end.
func (r Result) Chance() float64 {
	if r.WinIn+r.LossIn > 0 {
		return float64(min(r.WinIn, 1))
	}
	return min(max(1/(1+math.Exp(-float64(r.Score)/scorePerLogit)), 0.01), 0.99)
}

// Forget makes the next search independent of all before it.
func (e *Engine) Forget() { clear(e.table.buckets) }

// Prepare does the work that the first search under a rule set would otherwise spend its time on.
func Prepare(set rules.RuleSet) {
	prepare()
	shapeTables[set]()
}

// Search returns the best move that it finds before a limit is reached or the
// context ends. It always returns a legal move, if there is one.
func (e *Engine) Search(ctx context.Context, v rules.Variant, position rules.Setup, limits Limits) Result {
	started := time.Now()
	e.table.age++
	for len(e.threads) < max(limits.Threads, 1) {
		e.threads = append(e.threads, &thread{table: e.table, index: len(e.threads)})
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	// Every thread searches the whole position, and they help each other through the table.
	results := make([]Result, max(limits.Threads, 1))
	var helpers sync.WaitGroup
	for i, t := range e.threads[:len(results)] {
		t.budget = budget{ctx: ctx, limits: &limits, started: started}
		if i > 0 {
			helpers.Go(func() { results[i] = t.run(v, position) })
		}
	}
	best := e.threads[0].run(v, position)
	cancel()
	helpers.Wait()
	for _, other := range results[1:] {
		nodes := best.Nodes + other.Nodes
		if other.WinIn > 0 && other.Score > best.Score || best.WinIn == 0 && other.Depth > best.Depth {
			best = other
		}
		best.Nodes = nodes
	}
	return best
}
