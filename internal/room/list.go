package room

import (
	"cmp"
	"slices"

	"tictactoe/rules"
)

// Listing is one room in the list.
type Listing struct {
	Name    string
	Variant rules.Variant
	Players [2]string // by match.Seat; empty for a free seat
	// Own is set if the visitor has a seat in it.
	Own, Waiting, Over bool

	serial int
}

func (r *room) isOpen() bool { return r.listed && r.present > 0 }

func (r *room) isOwnedBy(v *Visitor) bool {
	_, own := r.seatOf(v.ID)
	return own && !r.closed
}

func (r *room) listing(own bool) Listing {
	return Listing{
		Name: r.name, Variant: r.state.Game.Variant(), Players: [2]string{r.holders[0].name, r.holders[1].name},
		Own: own, Waiting: r.waiting(), Over: r.state.Over(), serial: r.serial,
	}
}

func bySerial(a, b Listing) int { return cmp.Compare(a.serial, b.serial) }

func (h *Hub) relist() {
	h.open = nil
	h.listChanged.fire()
}

// remember notes a room that the visitor has entered, and forgets those in which they have no seat.
func (v *Visitor) remember(entered *room) {
	v.own = slices.DeleteFunc(v.own, func(r *room) bool { return r == entered || !r.isOwnedBy(v) })
	v.own = append(v.own, entered)
}

// List returns the visitor's own rooms and then the open ones, oldest first, and
// a channel that is closed when the open ones next change.
func (v *Visitor) List() ([]Listing, <-chan struct{}) {
	own, open, stale := v.lists()
	slices.SortFunc(own, bySerial)
	all := own
	for _, listing := range open {
		if _, found := slices.BinarySearchFunc(own, listing, bySerial); !found {
			all = append(all, listing)
		}
	}
	return all, stale
}

// lists does the part that needs the lock. Many readers of a busy list must not
// hold up moves, so all rooms are gone through only once for each change, and
// once for each visitor.
func (v *Visitor) lists() (own, open []Listing, stale <-chan struct{}) {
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
		h.open = []Listing{}
		for _, r := range h.rooms {
			if r.isOpen() {
				h.open = append(h.open, r.listing(false))
			}
		}
		slices.SortFunc(h.open, bySerial)
	}
	for _, r := range v.own {
		if r.isOwnedBy(v) {
			own = append(own, r.listing(true))
		}
	}
	return own, h.open, h.listChanged.wait()
}
