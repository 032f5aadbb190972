package engine

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"tictactoe/rules"
)

// Pool lends engines to any number of games, a few at a time. An engine is made
// when it is first needed, so a game between two people pays for none.
type Pool struct {
	idle chan *Engine
	// demand counts the searches that run or wait.
	demand atomic.Int64
}

const (
	poolTableBytes = 6 << 20
	// leastNodes is what a search gets however long the queue is.
	leastNodes = 5_000
	// timeLimit stops a search on a machine too slow or too busy for its nodes.
	timeLimit = 1500 * time.Millisecond
)

// NewPool returns a pool that runs up to size searches at once, in 7 MB each.
func NewPool(size int) *Pool {
	p := &Pool{idle: make(chan *Engine, max(size, 1))}
	for range cap(p.idle) {
		p.idle <- nil
	}
	return p
}

// borrow runs work on an engine. The longer the queue, the fewer nodes it may
// spend, so that a busy server plays less well rather than late.
func (p *Pool) borrow(ctx context.Context, work func(e *Engine, share Limits)) error {
	p.demand.Add(1)
	defer p.demand.Add(-1)
	select {
	case <-ctx.Done():
	case e := <-p.idle:
		defer func() { p.idle <- e }()
		if e == nil {
			e = New(poolTableBytes)
		}
		perEngine := (int(p.demand.Load()) + cap(p.idle) - 1) / cap(p.idle)
		work(e, Limits{Nodes: max(hardNodes/(2*perEngine-1), leastNodes), Time: timeLimit, Yield: true})
	}
	return ctx.Err()
}

// Opponent is a level of play, and the seed that varies it.
type Opponent struct {
	Level Level
	Seed  uint64
	// Repeatable gives a search all its nodes however slow or busy the machine is.
	Repeatable bool
}

// Move returns the opponent's move in a game that is not over. The round tells
// the games of a match apart, so that they vary. The only error is the context's.
func (p *Pool) Move(ctx context.Context, game rules.Game, round int, o Opponent) (move rules.Square, err error) {
	random := rand.New(rand.NewPCG(mix(o.Seed), mix(uint64(round)<<16|uint64(game.Len()))))
	if game.Variant().IsClassic() {
		moves := classicChoices(game, o.Level, random)
		return moves[random.IntN(len(moves))], ctx.Err()
	}
	err = p.borrow(ctx, func(e *Engine, share Limits) {
		if o.Repeatable {
			share = Limits{Nodes: hardNodes}
		}
		move = e.choose(ctx, game, o.Level, share, random)
	})
	return move, err
}

// analyse searches a game that is not over, with a part of a search's usual nodes.
// Moves that are known to lose may be left out; if that is all of them, none is returned.
func (p *Pool) analyse(ctx context.Context, game rules.Game, part int, losing ...rules.Square) (result Result, err error) {
	if game.Variant().IsClassic() {
		return solveClassic(game), ctx.Err()
	}
	err = p.borrow(ctx, func(e *Engine, share Limits) {
		e.reset()
		for _, move := range losing {
			e.excluded.flip(pointOf(move))
		}
		share.Nodes = max(share.Nodes/part, leastNodes)
		result = e.Search(ctx, positionOf(game), share)
	})
	return result, err
}
