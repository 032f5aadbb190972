// Package room lets connections share a match: it keeps the rooms, who sits in
// which seat, and who watches.
//
// A room never pushes. Each [Seat] reads a whole [Snapshot] and then waits for
// it to go stale. So an offer or a departure is state and not an event, and a
// slow client delays nobody.
package room

import (
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

const (
	// ClaimAfter is how long a player must be away before the opponent may claim the win.
	ClaimAfter = 2 * time.Minute
	// A room with nobody in it is kept this long if a game is under way, and
	// otherwise only long enough to mend a connection.
	keepGame    = 24 * time.Hour
	keepWaiting = 10 * time.Minute
	// On a full server a deserted room is kept only this long.
	keepWhenFull = time.Hour
)

// signal lets any number of goroutines wait for the next change. Its owner's lock guards it.
type signal struct {
	next  chan struct{}
	count int
}

func (s *signal) wait() <-chan struct{} {
	if s.next == nil {
		s.next = make(chan struct{})
	}
	return s.next
}

func (s *signal) fire() {
	if s.count++; s.next != nil {
		close(s.next)
		s.next = nil
	}
}

// holder is the owner of a seat, present or not.
type holder struct {
	id            Identity
	name, address string
	// visitor is who last sat here, and may still be on the server.
	visitor *Visitor
	// seat is the connection that plays, or nil since awaySince.
	seat      *Seat
	awaySince time.Time
	// leftEarly is set if they went before each side had moved.
	leftEarly bool
}

func (h holder) taken() bool { return h.id != "" }
func (h holder) away() bool  { return h.taken() && h.seat == nil }

// room is one match and the people at it. The hub's lock guards it.
type room struct {
	hub    *Hub
	id     store.ID
	name   string
	serial int
	listed bool
	// origin is the address that made the room, and answers for it.
	origin string

	state   match.State
	holders [2]holder
	// present counts connections, playing or watching; emptySince is when the last went.
	present    int
	emptySince time.Time
	closed     bool

	changed signal
	// timer wakes the room when time runs out, when a win can be claimed, or when it is to be freed.
	timer *time.Timer
	// graceEnds is when the players of a restored room have had time to come back.
	graceEnds time.Time
}

func (r *room) waiting() bool { return !r.holders[match.Guest].taken() }

// seatOf returns the seat that belongs to an identity.
func (r *room) seatOf(id Identity) (match.Seat, bool) {
	for _, seat := range match.Seats {
		if r.holders[seat].id == id {
			return seat, true
		}
	}
	return 0, false
}

// admit gives a visitor their own seat back, or a free one, or else lets them watch.
func (r *room) admit(v *Visitor, watchOnly bool) *Seat {
	s := &Seat{room: r, visitor: v}
	seat, plays := r.seatOf(v.ID)
	if !plays {
		seat, plays = r.seatOf("")
	}
	if plays && !watchOnly {
		if r.waiting() {
			r.holders[match.Host].awaySince = time.Now() // nobody was kept waiting until now
		}
		if old := r.holders[seat].seat; old != nil {
			old.replaced = true
		}
		r.holders[seat] = holder{id: v.ID, name: v.Name, address: v.Address, visitor: v, seat: s}
		r.holdClock()
		r.keep(seat)
	}
	v.latest = s
	v.remember(r)
	r.present++
	r.peopleChanged()
	return s
}

// dismiss takes a connection out. A player keeps the seat, unless they choose
// to leave before an opponent has come. A game of days waits for one all the same.
func (r *room) dismiss(s *Seat, deliberate bool) {
	if seat, plays := s.sides().Only(); plays {
		h := &r.holders[seat]
		h.seat, h.awaySince, h.leftEarly = nil, time.Now(), !r.state.Begun()
		if !r.state.Clock.PerMove { // whose players seldom meet
			r.state.Offer = match.Offer{}
		}
		if deliberate && r.waiting() && !r.state.Clock.PerMove {
			r.hub.free(r)
		}
	}
	r.present--
	r.emptySince = time.Now()
	if r.present == 0 && r.state.Over() && !r.hub.closed {
		r.hub.free(r)
	}
	r.peopleChanged()
}

// claim returns what the opponent of an absent player may have: the win, the game
// called off, or nothing. Only a player whose turn it is keeps the other waiting.
func (r *room) claim(absent match.Seat) match.Kind {
	switch h := r.holders[absent]; {
	case !h.away() || time.Since(h.awaySince) < ClaimAfter || r.state.Over() || r.state.Clock.PerMove:
		return 0
	case h.leftEarly || !r.state.Begun():
		return match.CallOff
	case r.state.ToMove(absent.Sides()):
		return match.Claim
	}
	return 0
}

func (r *room) peopleChanged() {
	r.changed.fire()
	if r.listed {
		r.hub.relist()
	}
	r.hub.relistSoon()
	r.schedule()
}

// advance makes a state the room's, and tells all whom that concerns.
func (r *room) advance(next match.State) {
	before := r.state
	if r.state = next; next.Round != before.Round {
		r.holdClock()
		r.keep(match.Seats[:]...)
		for seat, h := range r.holders {
			if h.away() {
				r.holders[seat].awaySince = time.Now() // their two minutes begin with their turn
				r.hub.relistSoon()
			}
		}
		r.schedule()
	}
	if next.Over() != before.Over() {
		r.peopleChanged()
	}
	if next.Over() && !before.Over() && r.hub.keeper != nil {
		r.hub.keeper.Finished(r.stored())
	}
	r.changed.fire()
}
