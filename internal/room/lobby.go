package room

import (
	"cmp"
	"slices"
	"sync"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// relistDelay gathers changes that are too many to have every lobby drawn again for each.
const relistDelay = time.Second

// Lobby is what a visitor can see of a server.
type Lobby struct {
	// Rooms is those in which it is the visitor's turn, then their others, then
	// the open ones. Within each kind the oldest is first.
	Rooms  []Listing
	People People
	// Self and Name are the visitor's.
	Self Identity
	Name OwnName
	// Online counts people, and Playing those who are at a game in a room.
	Online, Playing int
	// Stale is closed when any of this changes.
	Stale <-chan struct{}
}

// Listing is one room in the list.
type Listing struct {
	// ID tells the room from any other of its name.
	ID    store.ID
	Name  string
	Terms match.Terms
	// Players has no name for a free seat.
	Players match.BySeat[string]
	Waiting bool
	Over    bool
	// Own is set if the visitor has a seat in it, and OwnTurn if they are to move.
	Own, OwnTurn bool

	serial int
}

func oldestFirst(a, b Listing) int { return cmp.Compare(a.serial, b.serial) }

// Find returns where Rooms has a room of an earlier list, if it does.
func (l Lobby) Find(listing Listing) (index int, found bool) {
	own := 0
	for ; own < len(l.Rooms) && l.Rooms[own].Own; own++ {
		if l.Rooms[own].ID == listing.ID {
			return own, true
		}
	}

	index, found = slices.BinarySearchFunc(l.Rooms[own:], listing, oldestFirst)
	return own + index, found
}

// List returns the lobby. Its Rooms may be shared with other visitors, so do not change them.
func (v *Visitor) List() Lobby {
	lobby, own, openListings := v.readLobby()
	open := openListings()
	if len(own) == 0 {
		lobby.Rooms = open
		return lobby
	}

	slices.SortFunc(own, oldestFirst)
	var ownTurn, ownOthers []Listing
	for _, listing := range own {
		if listing.OwnTurn {
			ownTurn = append(ownTurn, listing)
		} else {
			ownOthers = append(ownOthers, listing)
		}
	}

	lobby.Rooms = slices.Grow(slices.Concat(ownTurn, ownOthers), len(open))
	for _, listing := range open {
		if _, isOwn := slices.BinarySearchFunc(own, listing, oldestFirst); !isOwn {
			lobby.Rooms = append(lobby.Rooms, listing)
		}
	}
	return lobby
}

// OwnRooms returns those in which the visitor has a seat, the oldest first, and a
// channel that is closed when the lobby changes. It is cheaper than [Visitor.List].
func (v *Visitor) OwnRooms() ([]Listing, <-chan struct{}) {
	h := v.Hub
	h.mu.Lock()
	own := v.listOwn()
	stale := h.listChanged.wait()
	h.mu.Unlock()

	slices.SortFunc(own, oldestFirst)
	return own, stale
}

// readLobby does the part of List that needs the lock. Many readers of a busy
// list must not hold up moves, so the open rooms are listed only once for each
// change, and after the lock is let go.
func (v *Visitor) readLobby() (lobby Lobby, own []Listing, open func() []Listing) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	if h.openListings == nil {
		entries := slices.Clone(h.ledger.open)
		h.openListings = sync.OnceValue(func() []Listing { return listingsOf(entries) })
	}

	lobby = Lobby{
		People:  h.listPeople(),
		Self:    v.ID,
		Name:    v.ownName(),
		Online:  len(h.people),
		Playing: h.ledger.playing,
		Stale:   h.listChanged.wait(),
	}
	return lobby, v.listOwn(), h.openListings
}

func listingsOf(entries []*entry) []Listing {
	listings := make([]Listing, len(entries))
	for i, e := range entries {
		listings[i] = e.listing
	}
	return listings
}

func (v *Visitor) listOwn() []Listing {
	var own []Listing
	for _, r := range v.Hub.byOwner[v.ID] {
		if !r.keepsSeatFor(v) {
			continue
		}

		seat, _ := r.seatOf(v.ID)
		listing := r.listing()
		listing.Own = true
		listing.OwnTurn = !r.waiting() && r.state.ToMove(seat.Sides())
		own = append(own, listing)
	}
	return own
}

// playing counts the players who are here, if a game is on.
func (r *room) playing() int {
	if r.waiting() || r.state.Over() {
		return 0
	}
	return r.playersPresent()
}

func (r *room) playersPresent() int {
	n := 0
	for _, owner := range r.owners {
		if owner.connection != nil {
			n++
		}
	}
	return n
}

// isOpen reports whether the room is in everybody's lobby now. A game of days
// waits for an opponent without its maker.
func (r *room) isOpen() bool {
	waitsAlone := r.waiting() && r.ofDays()
	return r.listed && (!r.deserted() || waitsAlone)
}

func (r *room) listing() Listing {
	return Listing{
		ID:      r.id,
		Name:    r.name,
		Terms:   r.state.Terms(),
		Players: match.BySeat[string]{r.owners[match.Host].name, r.owners[match.Guest].name},
		Waiting: r.waiting(),
		Over:    r.state.Over(),
		serial:  r.serial,
	}
}

// relist tells the lobbies of a change.
func (h *Hub) relist() { h.listChanged.fire(&h.mu) }

// relistSoon tells them after a delay, together with any other change until then.
func (h *Hub) relistSoon() {
	if h.relisting || !h.listChanged.awaited() {
		return
	}

	h.relisting = true
	time.AfterFunc(relistDelay, func() {
		h.mu.Lock()
		defer h.mu.Unlock()

		h.relisting = false
		h.relist()
	})
}
