// Package pace bounds how often each client address may do something, and how
// much work it may cause.
package pace

import (
	"maps"
	"time"

	"golang.org/x/time/rate"
)

// forgetEvery keeps a server with thousands of addresses from going through them all for each new one.
const forgetEvery = 10 * time.Second

// ByAddress gives each address an allowance that refills evenly. It forgets an
// address whose allowance is whole again. The caller does the locking.
type ByAddress struct {
	count    int
	period   time.Duration
	limiters map[string]*rate.Limiter
	// forgotAt is when those addresses were last looked for.
	forgotAt time.Time
}

// New returns an allowance of count in each period, for every address.
func New(count int, period time.Duration) *ByAddress {
	return &ByAddress{count: count, period: period, limiters: map[string]*rate.Limiter{}}
}

// Exhausted reports whether Allow would refuse the address.
func (p *ByAddress) Exhausted(address string) bool {
	limiter, known := p.limiters[address]
	return known && limiter.Tokens() < 1
}

// Allow takes one from an address's allowance, if any is left.
func (p *ByAddress) Allow(address string) bool { return p.limiter(address).Allow() }

// limiter returns an address's allowance, which is whole if the address is new.
func (p *ByAddress) limiter(address string) *rate.Limiter {
	if limiter, known := p.limiters[address]; known {
		return limiter
	}

	// The map grows only here, so pruning it here is enough to bound it.
	p.forgetRefilled()
	limiter := rate.NewLimiter(rate.Every(p.interval()), p.count)
	p.limiters[address] = limiter
	return limiter
}

// interval returns how long an allowance takes to grow by one.
func (p *ByAddress) interval() time.Duration { return p.period / time.Duration(p.count) }

func (p *ByAddress) forgetRefilled() {
	now := time.Now()
	if now.Sub(p.forgotAt) < forgetEvery {
		return
	}

	p.forgotAt = now
	maps.DeleteFunc(p.limiters, func(_ string, limiter *rate.Limiter) bool {
		return limiter.TokensAt(now) >= float64(p.count)
	})
}
