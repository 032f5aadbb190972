package room

import (
	"errors"
	"time"

	"tictactoe/internal/match"
)

// Reasons for a room to refuse a request, beside those of package match.
var (
	ErrWaiting = errors.New("your opponent has not arrived yet")
	ErrNotAway = errors.New("the win can be claimed once your opponent has been away for two minutes of their own turn")
	errDays    = errors.New("in a game of days, being away gives no claim")
)

// Seat is one connection's place in a room, as a player or a spectator.
type Seat struct {
	room     *room
	visitor  *Visitor
	replaced bool
	gone     bool
}

// Player is whoever owns one side of a room. The zero value is a free seat.
type Player struct {
	Name string
	Away bool
}

// Snapshot is a room as one seat sees it.
type Snapshot struct {
	// Name is the room's name or code.
	Name string
	// Command and Token are the visitor's: how to reach the server, and a guest's secret.
	Command string
	Token   Token

	State    match.State
	Sides    match.Sides
	Players  [2]Player // by match.Seat
	Watchers int
	// Waiting is set until the second player first arrives.
	Waiting bool
	// Claim is what this seat may have of an absent opponent: match.Claim, match.CallOff, or nothing.
	Claim match.Kind
	// Replaced is set once the same player has taken this seat from elsewhere.
	Replaced bool
	// Closed is set once the room has been freed.
	Closed bool
	// Version is higher in a later snapshot, and Stale is closed when there is one.
	Version int
	Stale   <-chan struct{}
}

// Held reports whether the visitor has an unfinished game to come back to.
func (s *Seat) Held() bool {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	return r.isOwnedBy(s.visitor) && !s.replaced && !r.state.Over()
}

// Look returns the room as it is now.
func (s *Seat) Look() Snapshot {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	snapshot := Snapshot{
		State: r.state, Sides: s.sides(), Watchers: r.present, Waiting: r.waiting(),
		Replaced: s.replaced, Closed: r.closed, Version: r.changed.count, Stale: r.changed.wait(),
		Name: r.name, Command: s.visitor.Command, Token: s.visitor.Token,
	}
	for seat, h := range r.holders {
		snapshot.Players[seat] = Player{Name: h.name, Away: h.away()}
		if h.seat != nil {
			snapshot.Watchers--
		}
	}
	if own, plays := snapshot.Sides.Only(); plays {
		snapshot.Claim = r.claim(own.Other())
	}
	return snapshot
}

// Submit applies a request to the room's match.
func (s *Seat) Submit(request match.Request) error {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	own, plays := s.sides().Only()
	switch {
	case plays && r.waiting():
		return ErrWaiting
	case plays && r.state.Clock.PerMove && request.Kind == match.Claim:
		return errDays
	case plays && !r.state.Over() && (request.Kind == match.Claim || request.Kind == match.CallOff):
		if request.Kind = r.claim(own.Other()); request.Kind == 0 {
			return ErrNotAway
		}
	}
	request.At = time.Now()
	next, err := r.state.Apply(s.sides(), request)
	if err == nil {
		r.advance(next)
	}
	return err
}

// Leave is a choice to go. It closes a room that still waits for an opponent.
func (s *Seat) Leave() { s.depart(true) }

// Drop is the loss of the connection. It does nothing after Leave.
func (s *Seat) Drop() { s.depart(false) }

func (s *Seat) depart(deliberate bool) {
	s.room.hub.mu.Lock()
	defer s.room.hub.mu.Unlock()
	if !s.gone {
		s.gone = true
		s.room.dismiss(s, deliberate)
	}
}

func (s *Seat) sides() match.Sides {
	for _, seat := range match.Seats {
		if s.room.holders[seat].seat == s {
			return seat.Sides()
		}
	}
	return match.Neither
}
