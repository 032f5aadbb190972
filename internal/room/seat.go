package room

import (
	"errors"

	"tictactoe/internal/match"
)

// Reasons for a room to refuse a request, beside those of package match.
var (
	ErrWaiting = errors.New("your opponent has not arrived yet")
	ErrNotAway = errors.New("nothing can be claimed until your opponent has been away two minutes on their turn")
	errDays    = errors.New("in a game of days, being away gives no claim")
)

// Seat is one connection's place in a room, as a player or a spectator.
type Seat struct {
	room    *room
	visitor *Visitor
	// replaced is set once the same player has taken the seat from elsewhere.
	replaced bool
	gone     bool
}

// Submit applies a request to the room's match.
func (s *Seat) Submit(request match.Request) error {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()

	if own, plays := s.sides().Only(); plays {
		// Whoever asks for something is there, and sees what comes of it.
		defer func() { r.owners[own].silentSinceEnd = false }()

		kind, err := r.permit(own, request.Kind)
		if err != nil {
			return err
		}
		request.Kind = kind
	}

	request.At = r.now()
	next, err := r.state.Apply(s.sides(), request)
	if err != nil {
		return err
	}
	r.advance(next)
	return nil
}

// permit judges what the match cannot, since it does not know who is here. A
// request against an absent opponent becomes whatever their absence gives.
func (r *room) permit(asker match.Seat, kind match.Kind) (match.Kind, error) {
	againstAbsent := kind == match.Claim || kind == match.CallOff

	switch {
	case r.waiting():
		return kind, ErrWaiting
	case !againstAbsent, r.state.Over():
		return kind, nil
	}

	granted := r.claimAgainst(asker.Other())
	switch {
	case granted != match.Nothing:
		return granted, nil
	case r.ofDays() && r.state.Begun():
		return kind, errDays
	}
	return kind, ErrNotAway
}

// Held reports whether the visitor has an unfinished game to come back to.
func (s *Seat) Held() bool {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()

	return r.keepsSeatFor(s.visitor) && !s.replaced && !r.state.Over()
}

// Leave is a choice to go. It closes a room that still waits for an opponent.
func (s *Seat) Leave() { s.depart(true) }

// Drop is the loss of the connection. It does nothing after Leave.
func (s *Seat) Drop() { s.depart(false) }

func (s *Seat) depart(deliberate bool) {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()

	if !s.gone {
		s.gone = true
		r.dismiss(s, deliberate)
	}
}

// sides returns the seat that this connection plays, or Neither if it watches.
func (s *Seat) sides() match.Sides {
	for _, seat := range match.Seats {
		if s.room.owners[seat].connection == s {
			return seat.Sides()
		}
	}
	return match.Neither
}
