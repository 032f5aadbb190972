package room

import (
	"errors"
	"time"

	"tictactoe/internal/pace"
)

// ErrTooManyChallenges keeps an address from going round everybody.
var ErrTooManyChallenges = errors.New("your address has made too many challenges; wait a minute and try again")

const (
	challengesPerMinute = 30

	// After a challenge that came to nothing, the challenger waits before asking that person
	// again. Each further one doubles the wait.
	waitAfterRefusal = time.Minute
	waitAfterSilence = 15 * time.Second
	longestOwnWait   = time.Hour
	// longestSharedWait is shorter, since it may fall on a colleague.
	longestSharedWait = 15 * time.Minute

	// failuresOfOneAddress is how many make all at an address wait, and not only its newcomers.
	failuresOfOneAddress = 5
	// failuresRemembered is for how long after the latest they count.
	failuresRemembered = 2 * time.Hour
)

// restraint keeps anybody from pestering with challenges. The hub's lock guards it.
//
// A new identity costs nothing, so failures are counted by address as well. That wait falls on
// whoever has come from there since the first of them, and spares the colleagues who were there before.
type restraint struct {
	challenges *pace.ByAddress
	failures   map[approach]failures
	// expiries has the oldest first, so that forgetting takes no search.
	expiries []expiry
}

// approach is who has asked a person: either an identity, or anybody at an address.
type approach struct {
	from    Identity
	address string
	to      Identity
}

// failures is the challenges of one approach that came to nothing.
type failures struct {
	count int
	// latest is when the last ended, and wait is what that would have earned as the first.
	latest time.Time
	wait   time.Duration
	// arrivals is how many people had come to the server when the first was made.
	arrivals int
}

type expiry struct {
	approach approach
	latest   time.Time
}

func newRestraint() restraint {
	return restraint{challenges: pace.New(challengesPerMinute, time.Minute), failures: map[approach]failures{}}
}

func (c *challenge) approaches() []approach {
	return []approach{
		{from: c.from.id, to: c.to.id},
		{address: c.room.origin, to: c.to.id},
	}
}

func (r *restraint) noteFailure(c *challenge, now time.Time) {
	r.forgetOld(now)

	wait := waitAfterSilence
	if c.outcome == Declined {
		wait = waitAfterRefusal
	}

	for _, a := range c.approaches() {
		f, known := r.failures[a]
		if !known {
			f.arrivals = c.arrivals
		}
		f.count++
		f.latest = now
		f.wait = wait

		r.failures[a] = f
		r.expiries = append(r.expiries, expiry{approach: a, latest: now})
	}
}

// forgive follows a challenge that was welcome.
func (r *restraint) forgive(c *challenge) {
	for _, a := range c.approaches() {
		delete(r.failures, a)
	}
}

// forgetOld forgets more than a failure adds, and yet never holds the lock for long.
func (r *restraint) forgetOld(now time.Time) {
	const atOnce = 64

	for range min(atOnce, len(r.expiries)) {
		oldest := r.expiries[0]
		if now.Sub(oldest.latest) < failuresRemembered {
			return
		}

		r.expiries = r.expiries[1:]
		if r.failures[oldest.approach].latest.Equal(oldest.latest) {
			delete(r.failures, oldest.approach)
		}
	}
}

// waitOf returns how long somebody at an address must still wait to challenge a person.
func (r *restraint) waitOf(from *person, address string, to Identity, now time.Time) time.Duration {
	own := r.failures[approach{from: from.id, to: to}]

	shared := r.failures[approach{address: address, to: to}]
	wasHereBefore := from.arrival <= shared.arrivals
	if wasHereBefore {
		shared.count -= failuresOfOneAddress - 1
	}
	return max(own.left(longestOwnWait, now), shared.left(longestSharedWait, now))
}

// left returns what remains of the wait.
func (f failures) left(longest time.Duration, now time.Time) time.Duration {
	if f.count <= 0 {
		return 0
	}

	wait := f.wait
	for range f.count - 1 {
		wait = min(2*wait, longest)
	}
	return max(f.latest.Add(wait).Sub(now), 0)
}
