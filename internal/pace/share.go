package pace

import (
	"context"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// Shares divides a server's processor time between addresses. Work is free while the
// server has time to spare; when it is short, an address beyond its share must wait.
type Shares struct {
	spare *rate.Limiter

	mu        sync.Mutex
	addresses *ByAddress
}

// One address may always use an eighth of a core, and save up a second of work.
// All together may use a quarter of each core before the server counts as short.
const (
	savedWork   = time.Second
	ownPart     = 8
	sparePart   = 4
	spareSaved  = 100 * time.Millisecond
	unitOfWork  = time.Microsecond
	savedUnits  = int(savedWork / unitOfWork)
	unitsPerSec = rate.Limit(time.Second / unitOfWork)
)

// NewShares returns the shares of a machine with so many cores.
func NewShares(cores int) *Shares {
	return &Shares{
		spare:     rate.NewLimiter(unitsPerSec*rate.Limit(cores)/sparePart, int(spareSaved/unitOfWork)),
		addresses: New(savedUnits, ownPart*savedWork),
	}
}

// Share is one address's account. The zero value is free of charge.
type Share struct {
	shares  *Shares
	address string
}

// Of returns the account of an address.
func (s *Shares) Of(address string) Share { return Share{s, address} }

// Charge books some work, and returns how long to wait before causing more.
func (s Share) Charge(work time.Duration) time.Duration {
	if s.shares == nil {
		return 0
	}
	s.shares.mu.Lock()
	defer s.shares.mu.Unlock()
	now, units, own := time.Now(), int(min(work, savedWork)/unitOfWork), s.shares.addresses.limiter(s.address)
	spared := min(units, max(int(s.shares.spare.TokensAt(now)), 0))
	s.shares.spare.AllowN(now, spared)
	if own.AllowN(now, units) || spared == units {
		return 0
	}
	return own.ReserveN(now, units-spared).DelayFrom(now)
}

// Pay books some work, and waits as long as that asks, or until the context ends.
func (s Share) Pay(ctx context.Context, work time.Duration) {
	if wait := s.Charge(work); wait > 0 {
		select {
		case <-time.After(wait):
		case <-ctx.Done():
		}
	}
}
