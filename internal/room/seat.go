package room

import (
	"errors"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// Reasons for a room to refuse a request, beside those of package match.
var (
	ErrWaiting     = errors.New("your opponent has not arrived yet")
	ErrNotAway     = errors.New("the win can be claimed once your opponent has been away for two minutes")
	ErrCannotAgree = errors.New("your opponent plays in line mode, which cannot answer offers")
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
	State    match.State
	Sides    match.Sides
	Players  [2]Player // by match.Seat
	Watchers int
	// Waiting is set until the second player first arrives.
	Waiting bool
	// Claimable is set while this seat may claim the win.
	Claimable bool
	// Replaced is set once the same player has taken this seat from elsewhere.
	Replaced bool
	// Closed is set once the maker has left a room in which no game began.
	Closed bool
	// Stored is the room as it is saved.
	Stored store.Room
	// Stale is closed when the room next changes.
	Stale <-chan struct{}
}

// Name returns the room's name or code.
func (s *Seat) Name() string { return s.room.name }

// Invitation returns the command that brings a friend to the room.
func (s *Seat) Invitation() string { return s.visitor.Command + " " + s.room.name }

// Rejoin returns the private command that brings a guest back to the seat. For
// a visitor with a key it is empty, since the invitation does that.
func (s *Seat) Rejoin() string {
	if s.visitor.Token == "" {
		return ""
	}
	return s.Invitation() + " --seat " + string(s.visitor.Token)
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
		Replaced: s.replaced, Closed: r.closed, Stored: r.stored(), Stale: r.changed.wait(),
	}
	for seat, h := range r.holders {
		snapshot.Players[seat] = Player{Name: h.name, Away: h.away()}
		if h.seat != nil {
			snapshot.Watchers--
		}
	}
	if own, plays := snapshot.Sides.Only(); plays {
		snapshot.Claimable = r.claimable(own.Other())
	}
	return snapshot
}

// Submit applies a request to the room's match.
func (s *Seat) Submit(request match.Request) error {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()
	next, err := r.state.Apply(s.sides(), request)
	own, plays := s.sides().Only()
	opponent := r.holders[own.Other()].seat
	switch {
	case plays && r.waiting():
		return ErrWaiting
	case err != nil:
		return err
	case request.Kind == match.Claim && !r.claimable(own.Other()):
		return ErrNotAway
	case next.Awaits(own.Other().Sides()) && opponent != nil && opponent.visitor.LineMode:
		return ErrCannotAgree
	}
	before := r.state
	if r.state = next; next.Round != before.Round {
		r.keep()
	}
	if next.Over() && !before.Over() {
		r.archive()
	}
	if r.listed && next.Over() != before.Over() {
		r.hub.relist()
	}
	r.changed.fire()
	return nil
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

// News says what a person in the room should know about the others, or nothing.
func (s Snapshot) News() string {
	own, plays := s.Sides.Only()
	switch {
	case s.Closed:
		return "The room has been closed."
	case s.Replaced:
		return "You took your seat from another connection. This one now watches."
	case s.Waiting:
		return "Waiting for an opponent."
	case s.Claimable:
		return s.Players[own.Other()].Name + " has been away for two minutes. You may claim the win."
	}
	for _, player := range s.Players {
		switch {
		case player.Away && s.State.Over():
			return player.Name + " has left."
		case player.Away && plays:
			return player.Name + " is away. After two minutes you may claim the win."
		case player.Away:
			return player.Name + " is away."
		}
	}
	return ""
}

// Names returns the players' names, by seat.
func (s Snapshot) Names() [2]string { return [2]string{s.Players[0].Name, s.Players[1].Name} }
