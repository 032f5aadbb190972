package room

import "tictactoe/internal/match"

// Challenge is what somebody is asked. The zero value is nothing.
type Challenge struct {
	// From is the challenger's name.
	From  string
	Terms match.Terms

	// serial is the room's, and tells this challenge from the next.
	serial int
}

// Stands reports whether there is a challenge.
func (c Challenge) Stands() bool { return c.serial != 0 }

// Inbox returns the challenge that the visitor has to answer, and a channel that
// is closed when that changes. No other person's challenge closes it.
func (v *Visitor) Inbox() (Challenge, <-chan struct{}) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	p := h.people[v.ID]
	if p == nil {
		return Challenge{}, nil
	}

	stale := p.inboxChanged.wait()
	if p.received == nil {
		return Challenge{}, stale
	}

	r := p.received.room
	return Challenge{From: r.owners[match.Host].name, Terms: r.state.Terms(), serial: r.serial}, stale
}

// Accept takes the seat that a challenge keeps. From then on the room is like any open one.
func (v *Visitor) Accept(seen Challenge) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	c := v.received(seen)
	if c == nil {
		return nil, ErrChallengeGone
	}

	c.end(Accepted)
	h.restraint.forgive(c)

	r := c.room
	r.challenge = nil
	r.listed = true
	return r.admit(v, false), nil
}

// Decline refuses a challenge, if it still stands.
func (v *Visitor) Decline(seen Challenge) {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()

	if c := v.received(seen); c != nil {
		c.fail(Declined)
	}
}

// received returns nil unless the challenge that the visitor has is the one that they saw.
func (v *Visitor) received(seen Challenge) *challenge {
	p := v.Hub.people[v.ID]
	if p == nil || p.received == nil || p.received.room.serial != seen.serial {
		return nil
	}
	return p.received
}

// AllowChallenges turns them on or off for all the visitor's connections. Off declines one that stands.
func (v *Visitor) AllowChallenges(allowed bool) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	p := h.people[v.ID]
	if p == nil || p.undisturbed == !allowed {
		return
	}

	p.undisturbed = !allowed
	h.notePerson(p)
	h.peopleChanged()
}
