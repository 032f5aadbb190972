package room

import (
	"errors"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// ChallengeLasts is how long a challenge waits for its answer.
const ChallengeLasts = time.Minute

// Reasons that a challenge cannot be made, or answered.
var (
	ErrOwnChallenge   = errors.New("you cannot challenge yourself")
	ErrChallengerBusy = errors.New("you are playing or waiting in a room; leave that first")
	ErrChallengeGone  = errors.New("that challenge no longer stands")
)

// Obstacle is why somebody cannot be challenged now.
type Obstacle uint8

// The obstacles.
const (
	HasLeft Obstacle = iota
	IsBusy
	WantsNone
	// HasAnother is for somebody who has a challenge to answer, and AskedFirst if they made the visitor's.
	HasAnother
	AskedFirst
	// TooSoon follows challenges that came to nothing.
	TooSoon
)

// UnavailableError refuses a challenge for the sake of whom it is for.
type UnavailableError struct {
	Name string
	Why  Obstacle
	// Wait is how long TooSoon lasts.
	Wait time.Duration
}

func (e UnavailableError) Error() string { return e.Name + " cannot be challenged now" }

// Outcome is what has come of a challenge.
type Outcome uint8

// The outcomes.
const (
	// Unanswered is a challenge that stands.
	Unanswered Outcome = iota
	Accepted
	Declined
	Expired
	// Withdrawn is also for a challenger who has left, or begun another game.
	Withdrawn
	// Lapsed is for one who was asked, and has left or begun another game.
	Lapsed
)

// challenge is a room's wait for one person. Until they accept, the room is neither
// listed nor kept, so a restart leaves nothing of it. The hub's lock guards it.
type challenge struct {
	room     *room
	from, to *person
	// toName is how the challenger saw them.
	toName string
	// arrivals is the hub's count when the challenge was made.
	arrivals int

	outcome Outcome
	expiry  *time.Timer
}

// Challenged is whom a room was made for, and what has come of asking them. It is zero for any other room.
type Challenged struct {
	Name    string
	Outcome Outcome
}

// Stands reports whether an answer is awaited.
func (c Challenged) Stands() bool { return c.Name != "" && c.Outcome == Unanswered }

// Failed reports whether there will be no game.
func (c Challenged) Failed() bool { return c.Outcome != Unanswered && c.Outcome != Accepted }

func (r *room) challenged() Challenged {
	if r.challenge == nil {
		return Challenged{}
	}
	return Challenged{Name: r.challenge.toName, Outcome: r.challenge.outcome}
}

// reserved reports whether the second seat is only for somebody who has been challenged.
func (r *room) reserved() bool { return r.challenge != nil }

// Challenge asks somebody for a game, and seats the visitor in a room to wait for the answer.
func (v *Visitor) Challenge(whom Person, terms match.Terms) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	if err := v.mayChallenge(whom); err != nil {
		return nil, err
	}
	if err := h.makeSpace(v.Address, terms.Clock.PerMove); err != nil {
		return nil, err
	}
	h.restraint.challenges.Allow(v.Address)

	r := h.add(store.Room{
		ID:     h.unusedID(),
		Name:   h.unusedCode(),
		Origin: v.Address,
		Round:  terms.Begin(match.Host),
	})
	c := &challenge{room: r, from: h.people[v.ID], to: h.people[whom.ID], toName: whom.Name}
	c.arrivals = h.arrivals
	c.expiry = time.AfterFunc(ChallengeLasts, c.expire)
	r.challenge = c
	seat := r.admit(v, false)

	c.from.made = c
	c.to.received = c
	c.to.inboxChanged.fire(&h.mu)
	return seat, nil
}

// MayChallenge returns why [Visitor.Challenge] would refuse, if it would.
func (v *Visitor) MayChallenge(whom Person) error {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()

	return v.mayChallenge(whom)
}

func (v *Visitor) mayChallenge(whom Person) error {
	h := v.Hub
	from := h.people[v.ID]
	to := h.people[whom.ID]
	unavailable := func(why Obstacle) error { return UnavailableError{Name: whom.Name, Why: why} }

	switch {
	case from == nil:
		return errNotHere
	case from == to:
		return ErrOwnChallenge
	case h.roomOccupying(from.id, nil) != nil:
		return ErrChallengerBusy
	case to == nil:
		return unavailable(HasLeft)
	case from.received != nil && from.received.from == to:
		return unavailable(AskedFirst)
	case to.entry.Status == Undisturbed:
		return unavailable(WantsNone)
	case to.entry.Status != Free:
		return unavailable(IsBusy)
	case to.received != nil:
		return unavailable(HasAnother)
	}

	if wait := h.restraint.waitOf(from, v.Address, to.id, h.now()); wait > 0 {
		return UnavailableError{Name: whom.Name, Why: TooSoon, Wait: wait}
	}
	if h.restraint.challenges.Exhausted(v.Address) {
		return ErrTooManyChallenges
	}
	return nil
}

func (c *challenge) expire() {
	h := c.room.hub
	h.mu.Lock()
	defer h.mu.Unlock()

	if c.outcome == Unanswered && !h.closed {
		c.fail(Expired)
	}
}

// end takes the challenge from both people.
func (c *challenge) end(outcome Outcome) {
	c.outcome = outcome
	c.expiry.Stop()

	c.from.made = nil
	c.to.received = nil
	c.to.inboxChanged.fire(&c.room.hub.mu)
}

// fail closes the room, which goes on telling its maker why.
func (c *challenge) fail(outcome Outcome) {
	h := c.room.hub

	c.end(outcome)
	h.restraint.noteFailure(c, h.now())
	h.free(c.room)
}

// dropLapsedChallenges ends those for which somebody is no longer there.
func (h *Hub) dropLapsedChallenges(p *person) {
	gone := len(p.visitors) == 0

	if c := p.made; c != nil {
		leftRoom := c.room.closed || c.room.owners[match.Host].away()
		if gone || leftRoom || h.roomOccupying(p.id, c.room) != nil {
			c.fail(Withdrawn)
		}
	}

	c := p.received
	switch {
	case c == nil:
	case gone:
		c.fail(Lapsed)
	case p.entry.Status == Undisturbed:
		c.fail(Declined)
	case p.entry.Status != Free:
		c.fail(Lapsed)
	}
}
