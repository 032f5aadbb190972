package pace

import (
	"context"
	"time"
)

// repayEvery is how often a waiting job looks for spare time to pay its debt with.
const repayEvery = 20 * time.Millisecond

// Repay pays off as much of the address's debt as the server can spare. It returns how
// long the rest would take out of the address's own share.
func (s Share) Repay() time.Duration {
	if s.shares == nil {
		return 0
	}
	return s.shares.repay(s.address)
}

func (s *Shares) repay(address string) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()

	account := s.addresses.limiter(address)
	owed := max(-int(account.TokensAt(now)), 0)
	spared := s.takeSpare(now, owed)
	account.ReserveN(now, -spared) // to reserve less than nothing gives tokens back

	return time.Duration(owed-spared) * s.addresses.interval()
}

// Settle waits out the present debt, and reports false if the context ends first.
// Debts that are run up meanwhile cannot keep it beyond the time that this one would take.
func (s Share) Settle(ctx context.Context) bool {
	left := s.Repay()
	deadline := time.Now().Add(left)

	for left > 0 {
		select {
		case <-time.After(min(left, repayEvery)):
			left = min(s.Repay(), time.Until(deadline))
		case <-ctx.Done():
			return false
		}
	}
	return true
}
