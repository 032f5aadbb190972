package picture

import (
	"context"
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"tictactoe/internal/cputime"
	"tictactoe/internal/pace"
	"tictactoe/view"
)

// byteCost estimates the processor time that sending a byte takes.
const byteCost = 50 * time.Nanosecond

// output writes frames and pictures to one terminal, one at a time.
type output struct {
	to    io.Writer
	share pace.Share
	// measure is [cputime.Of], unless a test wants a cost that does not vary.
	measure func(work func()) time.Duration
	ctx     context.Context

	// queue guards next, the newest job that has not been begun, and drawing, which is
	// set while a goroutine does jobs. A terminal without pictures never needs one.
	queue   sync.Mutex
	next    *job
	drawing bool
	// behind is set while there is a newer scene than wanted. It changes under the queue's lock.
	behind atomic.Bool

	mu sync.Mutex
	// protocol is nil while there are no pictures.
	protocol protocol
	// unsent removes the pictures of the protocol before, and goes ahead of the next write.
	unsent []byte
	// wanted is the latest scene whose sprites are drawn. It is nil until there is one.
	wanted *scene
	// onScreen is set while the game has the alternate screen.
	onScreen bool
}

// job is a scene to show, and the protocol that it is meant for.
type job struct {
	protocol protocol
	scene    scene
}

// newOutput returns an output that draws scenes in the background, until the context ends.
func newOutput(ctx context.Context, to io.Writer, share pace.Share) *output {
	return &output{to: to, share: share, measure: cputime.Of, ctx: ctx}
}

// use changes the protocol. The one before writes nothing from then on.
func (o *output) use(p protocol) {
	o.mu.Lock()
	defer o.mu.Unlock()

	if o.protocol != nil {
		o.unsent = append(o.unsent, o.protocol.clear()...)
	}
	o.protocol = p
	o.wanted = nil
}

// show never waits: a job that has not been begun is replaced.
func (o *output) show(j job) {
	o.queue.Lock()
	defer o.queue.Unlock()

	o.next = &j
	o.behind.Store(true)
	if !o.drawing {
		o.drawing = true
		go o.doJobs()
	}
}

func (o *output) doJobs() {
	for j := o.takeNext(); j != nil; j = o.takeNext() {
		o.prepare(*j)
		o.share.Pay(o.ctx, o.draw(*j))
	}
}

// takeNext returns nil if there is no more to do.
func (o *output) takeNext() *job {
	o.queue.Lock()
	defer o.queue.Unlock()

	j := o.next
	o.next = nil
	if o.ctx.Err() != nil {
		j = nil
	}
	o.drawing = j != nil
	return j
}

// prepare draws a scene's sprites. That is slow, so it is done outside the lock, where it holds up no frame.
func (o *output) prepare(j job) {
	prepared := map[view.Sprite]bool{}
	for _, p := range j.scene.placements {
		if !prepared[p.Sprite] && o.ctx.Err() == nil {
			prepared[p.Sprite] = true
			o.share.Pay(o.ctx, j.protocol.prepare(p.Sprite, j.scene.cell))
		}
	}
}

// draw shows a scene if the game has the screen, and returns what that cost.
func (o *output) draw(j job) time.Duration {
	o.mu.Lock()
	defer o.mu.Unlock()

	o.queue.Lock()
	o.behind.Store(o.next != nil)
	o.queue.Unlock()

	if j.protocol != o.protocol {
		return 0
	}

	o.wanted = &j.scene
	changes, cost := o.changes()
	if len(changes) > 0 {
		_ = o.send(changes) // the next frame meets the same failure, and reports it
	}
	return cost
}

// changes returns what brings the terminal's pictures up to date: nothing while the game is off the screen.
func (o *output) changes() (changes []byte, cost time.Duration) {
	if !o.onScreen || o.wanted == nil {
		return nil, 0
	}
	cost = o.measure(func() { changes = o.protocol.change(*o.wanted) })
	return changes, cost + time.Duration(len(changes))*byteCost
}

// write passes a frame on. Pictures are removed before one that would lose or move them, and put back after it.
func (o *output) write(frame []byte) error {
	o.mu.Lock()
	defer o.mu.Unlock()

	onScreen, switched := lastScreenSwitch(frame)
	if switched {
		o.onScreen = onScreen
	}
	mustRedraw := o.protocol != nil && (switched || o.protocol.disturbedBy(frame))
	if !mustRedraw {
		return o.send(frame)
	}

	removal := o.protocol.clear()
	if o.behind.Load() { // as after a resize, which the old scene would not fit
		return o.send(slices.Concat(removal, frame))
	}
	changes, cost := o.changes()

	// The lock is held, so the wait that this earns is left to later frames.
	o.share.Charge(cost)
	return o.send(slices.Concat(removal, frame, changes))
}

// send needs the lock held.
func (o *output) send(p []byte) error {
	if len(o.unsent) > 0 {
		p = append(o.unsent, p...)
		o.unsent = nil
	}
	_, err := o.to.Write(p)
	return err
}
