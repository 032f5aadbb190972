package room

import (
	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
)

// Snapshot is a room as one seat sees it.
type Snapshot struct {
	// Name is the room's name or code.
	Name string
	// Command and Token are the visitor's: how to reach the server, and a guest's secret.
	Command string
	Token   Token

	State    match.State
	Sides    match.Sides
	Players  match.BySeat[Player]
	Watchers int
	// Waiting is set until the second player first arrives.
	Waiting bool
	// Challenged is set while the room waits for one person, and if that was in vain.
	Challenged Challenged
	// Invited is set in the room of an invitation.
	Invited bool
	// Claim is what this seat may have of an absent opponent: match.Claim,
	// match.CallOff, or match.Nothing.
	Claim match.Kind
	// Rating is what the game has done to the ladder, while it is over.
	Rating ladder.Outcome
	// Replaced is set once the same player has taken this seat from elsewhere.
	Replaced bool
	// Closed is set once the room has been freed.
	Closed bool

	// Version is higher in a later snapshot, and Stale is closed when there is one.
	// In a crowded room, both follow a change of Watchers only after a delay.
	Version int
	Stale   <-chan struct{}
}

// Player is whoever owns one side of a room. The zero value is a free seat.
type Player struct {
	Name string
	Away bool
}

// Look returns the room as it is now.
func (s *Seat) Look() Snapshot {
	r := s.room
	r.hub.mu.Lock()
	defer r.hub.mu.Unlock()

	snapshot := Snapshot{
		Name:     r.name,
		Command:  s.visitor.Command,
		Token:    s.visitor.Token,
		State:    r.state,
		Sides:    s.sides(),
		Watchers: r.present - r.playersPresent(),
		Waiting:  r.waiting(),
		Rating:   r.rating,
		Invited:  r.invited,
		Replaced: s.replaced,
		Closed:   r.closed,
		Version:  r.changed.count,
		Stale:    r.changed.wait(),
	}
	snapshot.Challenged = r.challenged()
	for seat, owner := range r.owners {
		snapshot.Players[seat] = Player{Name: owner.name, Away: owner.away()}
	}
	if own, plays := snapshot.Sides.Only(); plays {
		snapshot.Claim = r.claimAgainst(own.Other())
	}
	return snapshot
}
