package room

import (
	"slices"

	"tictactoe/internal/store"
)

// Visitor is one connection's way into the rooms of a hub.
type Visitor struct {
	Hub *Hub
	ID  Identity
	// Token is set for a guest.
	Token Token
	// Name is a label, never an identity.
	Name string
	// Address is what limits are counted by.
	Address string
	// Command is how to reach the server, as "ssh -t -p 23234 example.org".
	Command string
	// History, if set, is where rooms save the visitor's games until Close.
	History *store.Store

	// The hub's lock guards the rest.
	latest *Seat
	// rooms has those in which the visitor may have a seat. Seats from earlier
	// visits are among them once searched is set.
	rooms    []*room
	searched bool
}

// Arrive counts the visitor as online, until Close.
func (v *Visitor) Arrive() {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	h.online++
	h.relistSoon()
}

// Close says that the visitor has left the server.
func (v *Visitor) Close() {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	v.History = nil
	h.online--
	h.relistSoon()
}

// Latest returns the visitor's place in the last room that they entered, if any.
func (v *Visitor) Latest() *Seat {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()

	return v.latest
}

// ownRooms returns the rooms that keep a seat for the visitor.
func (v *Visitor) ownRooms() []*room {
	if !v.searched {
		v.searched = true
		for _, r := range v.Hub.rooms {
			v.noteRoom(r)
		}
	}

	v.forgetLostRooms()
	return v.rooms
}

// noteRoom remembers a room, if it keeps a seat for the visitor.
func (v *Visitor) noteRoom(r *room) {
	if r.keepsSeatFor(v) && !slices.Contains(v.rooms, r) {
		v.forgetLostRooms()
		v.rooms = append(v.rooms, r)
	}
}

func (v *Visitor) forgetLostRooms() {
	v.rooms = slices.DeleteFunc(v.rooms, func(r *room) bool { return !r.keepsSeatFor(v) })
}
