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
}

// checkEvery is the nodes between looks at the time: a fraction of a millisecond.
const checkEvery = 128

func (b *budget) count() {
	if b.nodes++; b.nodes%checkEvery == 0 {
		b.stopped = b.ctx.Err() != nil ||
			b.limits.Nodes > 0 && b.nodes >= b.limits.Nodes ||
			b.limits.Time > 0 && time.Since(b.started) >= b.limits.Time
		if b.limits.Yield {
			runtime.Gosched()
		}
	}
}
