package engine

import (
	"context"
	"runtime"
	"time"
)

// budget stops a search at its limits, or when its context ends.
type budget struct {
	ctx     context.Context
	limits  *Limits
	started time.Time
	nodes   int
	stopped bool
	// pause may be nil.
	pause func(nodes int)
}

// checkEvery is the nodes between looks at the limits: a fraction of a millisecond.
const checkEvery = 128

func (b *budget) countNode() {
	b.nodes++
	if b.nodes%checkEvery == 0 {
		b.checkLimits()
	}
}

func (b *budget) checkLimits() {
	if b.pause != nil {
		b.pause(b.nodes)
	}

	outOfNodes := b.limits.Nodes > 0 && b.nodes >= b.limits.Nodes
	outOfTime := b.limits.Time > 0 && time.Since(b.started) >= b.limits.Time
	b.stopped = outOfNodes || outOfTime || b.ctx.Err() != nil

	if b.limits.Yield {
		runtime.Gosched()
	}
}
