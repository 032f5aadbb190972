package room

import (
	"cmp"
	"slices"
	"time"

	"tictactoe/internal/match"
)

// Lobby is what a visitor can see of a server.
type Lobby struct {
	// Rooms is those in which it is the visitor's turn, then their others, then the open ones.
	Rooms []Listing
	// Online counts visitors, and Playing those who are at a game in a room.
	Online, Playing int
	// Stale is closed when any of this changes.
	Stale <-chan struct{}
}

// Listing is one room in the list.
type Listing struct {
	Name    string
	Terms   match.Terms
	Players [2]string // by match.Seat; empty for a free seat
	// Own is set if the visitor has a seat in it, and OwnTurn if they are to move.
	Own, OwnTurn, Waiting, Over bool

	serial int
}

// isOpen reports whether the room is listed now. A game of days waits for an opponent without its maker.
func (r *room) isOpen() bool {
	return r.listed && (r.present > 0 || r.waiting() && r.state.Clock.PerMove)
}

func (r *room) isOwnedBy(v *Visitor) bool {
	_, own := r.seatOf(v.ID)
	return own && !r.closed
}

func (r *room) listing() Listing {
	return Listing{
		Name: r.name, Terms: r.state.Terms(), Players: [2]string{r.holders[0].name, r.holders[1].name},
		Waiting: r.waiting(), Over: r.state.Over(), serial: r.serial,
	}
}

func bySerial(a, b Listing) int { return cmp.Compare(a.serial, b.serial) }

func (h *Hub) relist() {
	h.open = nil
	h.listChanged.fire()
}

// relistSoon is for changes that are too many to have every lobby drawn again for each.
func (h *Hub) relistSoon() {
	if h.open = nil; h.relisting || h.listChanged.next == nil {
		return
	}
	h.relisting = true
	time.AfterFunc(time.Second, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.relisting = false
		h.relist()
	})
}

// remember notes a room that the visitor has entered, and forgets those in which they have no seat.
func (v *Visitor) remember(entered *room) {
	v.own = slices.DeleteFunc(v.own, func(r *room) bool { return r == entered || !r.isOwnedBy(v) })
	v.own = append(v.own, entered)
}

// List returns the lobby. Within each kind of room the oldest is first.
func (v *Visitor) List() Lobby {
	lobby, own, open := v.lists()
	slices.SortFunc(own, bySerial)
	for _, turn := range [...]bool{true, false} {
		lobby.Rooms = append(lobby.Rooms, slices.DeleteFunc(slices.Clone(own), func(l Listing) bool { return l.OwnTurn != turn })...)
	}
	for _, listing := range open {
		if _, found := slices.BinarySearchFunc(own, listing, bySerial); !found {
			lobby.Rooms = append(lobby.Rooms, listing)
		}
	}
	return lobby
}

// lists does the part that needs the lock. Many readers of a busy list must not
// hold up moves, so all rooms are gone through only once for each change, and
// once for each visitor.
func (v *Visitor) lists() (lobby Lobby, own, open []Listing) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if !v.searched {
		v.searched = true
		for _, r := range h.rooms {
			if r.isOwnedBy(v) {
				v.remember(r)
			}
		}
	}
	if h.open == nil {
		h.survey()
	}
	for _, r := range v.own {
		if seat, _ := r.seatOf(v.ID); r.isOwnedBy(v) {
			l := r.listing()
			l.Own, l.OwnTurn = true, !l.Waiting && r.state.ToMove(seat.Sides())
			own = append(own, l)
		}
	}
	return Lobby{Online: h.online, Playing: h.playing, Stale: h.listChanged.wait()}, own, h.open
}

func (h *Hub) survey() {
	h.open, h.playing = []Listing{}, 0
	for _, r := range h.rooms {
		if r.isOpen() {
			h.open = append(h.open, r.listing())
		}
		for _, holder := range r.holders {
			if holder.seat != nil && !r.waiting() && !r.state.Over() {
				h.playing++
			}
		}
	}
	slices.SortFunc(h.open, bySerial)
}
