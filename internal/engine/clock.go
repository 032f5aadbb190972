package engine

import (
	"context"
	"runtime"
	"time"
)

// Limits bound a search. A zero field is no bound.
type Limits struct {
	Nodes int
	Depth int
	Time  time.Duration
	// Yield lets other goroutines run often. Left to itself, Go interrupts a busy one
	// only every 10 ms, and a key passes through several on its way to the screen.
	Yield bool
}

// clock stops a search at its limits, or when its context ends.
type clock struct {
	ctx     context.Context
	limits  Limits
	started time.Time
	nodes   int
	stopped bool
}

// checkEvery is the nodes between looks at the time: a fraction of a millisecond.
const checkEvery = 128

func (c *clock) count() {
	if c.nodes++; c.nodes%checkEvery == 0 {
		c.stopped = c.spent(1)
		if c.limits.Yield {
			runtime.Gosched()
		}
	}
}

// spent reports whether the given part of the budget is gone.
func (c *clock) spent(part float64) bool {
	return c.ctx.Err() != nil ||
		c.limits.Nodes > 0 && float64(c.nodes) >= part*float64(c.limits.Nodes) ||
		c.limits.Time > 0 && time.Since(c.started).Seconds() >= part*c.limits.Time.Seconds()
}
