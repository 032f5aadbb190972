package pace

import (
	"context"
	"time"
)

// Debt returns how long the address must wait until its work so far is paid for.
func (s Share) Debt() time.Duration {
	if s.shares == nil {
		return 0
	}

	s.shares.mu.Lock()
	defer s.shares.mu.Unlock()
	return s.shares.addresses.debt(s.address)
}

// Await waits until the address has no debt and no other job under way, so that its
// jobs cannot all begin on the same credit. It reports false if the context ends
// first. Otherwise call [Share.Finish].
func (s Share) Await(ctx context.Context) bool {
	for s.settle(ctx) && s.Begin(ctx) {
		if s.Debt() == 0 {
			return true
		}
		s.Finish(0) // the job before this one has run up a debt
	}
	return false
}

// settle waits out the present debt, and reports false if the context ends first.
func (s Share) settle(ctx context.Context) bool {
	debt := s.Debt()
	if debt == 0 {
		return true
	}

	select {
	case <-time.After(debt):
		return true
	case <-ctx.Done():
		return false
	}
}

// Begin is [Share.Await] for a job that cannot wait for a debt to be paid.
func (s Share) Begin(ctx context.Context) bool {
	if s.shares == nil {
		return true
	}

	turns := s.shares.join(s.address)
	select {
	case turns.taken <- struct{}{}:
		return true
	case <-ctx.Done():
		s.shares.leave(s.address)
		return false
	}
}

// Finish books the work of a job, and lets the address's next one begin.
func (s Share) Finish(work time.Duration) {
	if s.shares == nil {
		return
	}

	s.Charge(work)
	<-s.shares.leave(s.address).taken
}

// turns lets one address's jobs run one at a time.
type turns struct {
	// taken is full while a job runs.
	taken chan struct{}
	// jobs counts those that run or wait.
	jobs int
}

// join counts one more job of an address.
func (s *Shares) join(address string) *turns {
	s.mu.Lock()
	defer s.mu.Unlock()

	t, known := s.turns[address]
	if !known {
		t = &turns{taken: make(chan struct{}, 1)}
		s.turns[address] = t
	}
	t.jobs++
	return t
}

// leave counts one job fewer, and forgets an address that has none.
func (s *Shares) leave(address string) *turns {
	s.mu.Lock()
	defer s.mu.Unlock()

	t := s.turns[address]
	t.jobs--
	if t.jobs == 0 {
		delete(s.turns, address)
	}
	return t
}
