package pace

import (
	"context"
	"time"
)

// Turn is one job's leave to run. The zero value is free of charge.
type Turn struct {
	share Share
	// held is the gates that the job has passed.
	held []gate
}

// Await waits for the address's earlier jobs, in order, and then for the debt that they
// leave, so that its jobs cannot all begin on the same credit. It reports false if the
// context ends first. Otherwise call [Turn.Finish].
func (s Share) Await(ctx context.Context) (Turn, bool) {
	if s.shares == nil {
		return Turn{}, true
	}

	jobs := s.shares.join(s.address)
	turn := Turn{share: s}
	if turn.pass(ctx, jobs.line) && s.Settle(ctx) && turn.pass(ctx, jobs.running) {
		return turn, true
	}
	turn.release()
	return Turn{}, false
}

// Begin is [Share.Await] for a job that cannot wait for a debt to be paid.
// It goes ahead of those that can.
func (s Share) Begin(ctx context.Context) (Turn, bool) {
	if s.shares == nil {
		return Turn{}, true
	}

	jobs := s.shares.join(s.address)
	turn := Turn{share: s}
	if turn.pass(ctx, jobs.running) {
		return turn, true
	}
	turn.release()
	return Turn{}, false
}

// Waiting returns how many of the address's jobs have yet to begin.
func (s Share) Waiting() int {
	if s.shares == nil {
		return 0
	}

	s.shares.mu.Lock()
	defer s.shares.mu.Unlock()

	jobs, known := s.shares.jobs[s.address]
	if !known {
		return 0
	}
	return jobs.count - len(jobs.running)
}

// Finish books the work of a job, and lets the address's next one begin.
func (t Turn) Finish(work time.Duration) {
	if t.share.shares == nil {
		return
	}

	t.share.Charge(work)
	t.release()
}

// pass waits for room at a gate, and reports false if the context ends first.
func (t *Turn) pass(ctx context.Context, g gate) bool {
	select {
	case g <- struct{}{}:
		t.held = append(t.held, g)
		return true
	case <-ctx.Done():
		return false
	}
}

func (t Turn) release() {
	t.share.shares.leave(t.share.address)
	for _, g := range t.held {
		<-g
	}
}

// gate holds as many jobs as its capacity, and lets the others in as they came.
type gate chan struct{}

// jobs is what one address has running or waiting.
type jobs struct {
	// line is held through the wait for a debt as well as the run, so that no job loses its place.
	line gate
	// running is held through the run alone.
	running gate
	count   int
}

// join counts one more job of an address.
func (s *Shares) join(address string) *jobs {
	s.mu.Lock()
	defer s.mu.Unlock()

	j, known := s.jobs[address]
	if !known {
		j = &jobs{line: make(gate, s.jobsAtOnce), running: make(gate, s.jobsAtOnce)}
		s.jobs[address] = j
	}
	j.count++
	return j
}

// leave counts one job fewer, and forgets an address that has none.
func (s *Shares) leave(address string) {
	s.mu.Lock()
	defer s.mu.Unlock()

	j := s.jobs[address]
	j.count--
	if j.count == 0 {
		delete(s.jobs, address)
	}
}
