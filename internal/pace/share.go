package pace

import (
	"context"
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// One address may always use an eighth of a core, and save up a second of work.
	addressesPerCore = 8
	addressSavings   = time.Second

	// All together may use a quarter of each core, and save up a little, before the server counts as busy.
	sparePartOfCore = 0.25
	spareSavings    = 100 * time.Millisecond
	// A search is charged in one lump, so the savings must hold several.
	spareSearchSavings = time.Second
)

// tokens converts work to what the limiters count, which is microseconds.
func tokens(work time.Duration) int { return int(work.Microseconds()) }

// Shares divides a server's processor time between addresses. Work is free while the
// server has time to spare; when it is busy, an address beyond its share must wait.
type Shares struct {
	mu        sync.Mutex
	spare     *rate.Limiter
	addresses *ByAddress

	jobs map[string]*jobs
	// jobsAtOnce is how many one address may run: enough to use what the server can spare.
	jobsAtOnce int
}

// NewShares returns the shares of a machine with so many cores.
func NewShares(cores int) *Shares { return newShares(cores, spareSavings) }

// NewSearchShares is [NewShares] for searches, which take far longer than frames.
func NewSearchShares(cores int) *Shares { return newShares(cores, spareSearchSavings) }

func newShares(cores int, savings time.Duration) *Shares {
	sparePerSecond := rate.Limit(cores*tokens(time.Second)) * sparePartOfCore
	return &Shares{
		spare:      rate.NewLimiter(sparePerSecond, tokens(savings)),
		addresses:  New(tokens(addressSavings), addressesPerCore*addressSavings),
		jobs:       map[string]*jobs{},
		jobsAtOnce: int(math.Ceil(float64(cores) * sparePartOfCore)),
	}
}

// Of returns the account of an address.
func (s *Shares) Of(address string) Share { return Share{shares: s, address: address} }

func (s *Shares) charge(address string, work time.Duration) time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()

	// A limiter refuses outright to lend more than it can hold.
	cost := tokens(min(work, addressSavings))

	// All work uses up spare time, even work that the address can pay for.
	spared := s.takeSpare(now, cost)
	account := s.addresses.limiter(address)
	if account.AllowN(now, cost) {
		return 0
	}

	owed := cost - spared
	if owed == 0 {
		return 0
	}
	return account.ReserveN(now, owed).DelayFrom(now)
}

// takeSpare takes as many of the wanted tokens as the server can spare, and says how many.
func (s *Shares) takeSpare(now time.Time, wanted int) int {
	available := max(int(s.spare.TokensAt(now)), 0)
	taken := min(wanted, available)
	s.spare.AllowN(now, taken)
	return taken
}

// Share is one address's account. The zero value is free of charge.
type Share struct {
	shares  *Shares
	address string
}

// Charge books some work, and returns how long to wait before causing more.
func (s Share) Charge(work time.Duration) time.Duration {
	if s.shares == nil {
		return 0
	}
	return s.shares.charge(s.address, work)
}

// Pay books some work, and waits as long as that asks, or until the context ends.
func (s Share) Pay(ctx context.Context, work time.Duration) {
	wait := s.Charge(work)
	if wait == 0 {
		return
	}
	select {
	case <-time.After(wait):
	case <-ctx.Done():
	}
}
