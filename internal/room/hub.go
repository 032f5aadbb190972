package room

import (
	"errors"
	"sync"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/pace"
	"tictactoe/internal/store"
)

// Reasons for a hub to refuse a visitor.
var (
	ErrNoSuchRoom   = errors.New("there is no room with that code or name")
	ErrFull         = errors.New("the server has no space for another room; try again later")
	ErrTooManyRooms = errors.New("your address has made too many rooms; leave one first")
)

// roomsPerAddress keeps one client from using up the rooms. It is twice the
// connections that an address gets by default.
const roomsPerAddress = 64

// Hub is all the rooms of a server. One lock guards them: nothing done under it
// waits for a client or the disk.
type Hub struct {
	mu      sync.Mutex
	limit   int
	rooms   map[string]*room
	made    int
	guesses *pace.ByAddress
	// open is the list of open rooms, made once for all its readers; nil if it has changed.
	open            []Listing
	online, playing int
	listChanged     signal
	relisting       bool
	closed          bool
	keeper          Keeper
}

// NewHub returns a hub that holds up to limit rooms.
func NewHub(limit int) *Hub {
	return &Hub{limit: limit, rooms: map[string]*room{}, guesses: pace.New(guessesPerMinute, time.Minute)}
}

// Close stops the hub's timers, and keeps what is left on each clock.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.closed = true
	for _, r := range h.rooms {
		if r.schedule(); r.state.Running() {
			r.keep()
		}
	}
}

// Create makes a room with a random code. A listed room is open to all.
func (v *Visitor) Create(terms match.Terms, listed bool) (*Seat, error) {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()
	return v.Hub.create(v, v.Hub.freeCode(), terms, listed)
}

func (h *Hub) freeCode() string {
	code := newCode()
	for h.rooms[code] != nil {
		code = newCode()
	}
	return code
}

// Meet joins whoever has waited longest in an open room, or else waits in one with these terms.
func (v *Visitor) Meet(terms match.Terms) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()
	var oldest *room
	for _, r := range h.rooms {
		if r.listed && r.waiting() && !r.holders[match.Host].away() && !r.isOwnedBy(v) && (oldest == nil || r.serial < oldest.serial) {
			oldest = r
		}
	}
	if oldest == nil {
		return h.create(v, h.freeCode(), terms, true)
	}
	return oldest.admit(v, false), nil
}

// Enter goes into the room of that name, and makes it if it is new. A name in
// the form of a code must exist, so that a mistyped code is noticed.
func (v *Visitor) Enter(name string, terms match.Terms) (*Seat, error) {
	name, err := canonical(name)
	if err != nil {
		return nil, err
	}
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.rooms[name] == nil && !isCode(name) {
		return h.create(v, name, terms, false)
	}
	return h.join(v, name, false)
}

// Join goes into a room that exists, to play if there is a seat or only to watch.
func (v *Visitor) Join(name string, watchOnly bool) (*Seat, error) {
	name, err := canonical(name)
	if err != nil {
		return nil, err
	}
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()
	return v.Hub.join(v, name, watchOnly)
}

func (h *Hub) join(v *Visitor, name string, watchOnly bool) (*Seat, error) {
	r := h.rooms[name]
	// Past the limit a right code is refused too, or guessing could go on.
	if known := r != nil && (r.isOpen() || r.isOwnedBy(v) || !isCode(name)); !known && h.guesses.Exhausted(v.Address) {
		return nil, ErrTooManyGuesses
	}
	if r == nil {
		h.guesses.Allow(v.Address)
		return nil, ErrNoSuchRoom
	}
	return r.admit(v, watchOnly), nil
}

func (h *Hub) create(v *Visitor, name string, terms match.Terms, listed bool) (*Seat, error) {
	if err := h.makeSpace(v.Address); err != nil {
		return nil, err
	}
	h.made++
	r := &room{hub: h, id: store.NewID(), name: name, serial: h.made, listed: listed, origin: v.Address, state: match.State{Round: terms.Begin(match.Host), Consent: true}}
	h.rooms[name] = r
	return r.admit(v, false), nil
}

// makeSpace frees the longest deserted room: of the address if it has its share,
// and of all if the server is full. A room whose clock runs is left to that.
func (h *Hub) makeSpace(address string) error {
	var oldest, oldestOwn *room
	older := func(r, than *room) bool {
		return r.present == 0 && !r.state.Running() && (than == nil || r.emptySince.Before(than.emptySince))
	}
	owned := 0
	for _, r := range h.rooms {
		if older(r, oldest) {
			oldest = r
		}
		if r.origin == address {
			if owned++; older(r, oldestOwn) {
				oldestOwn = r
			}
		}
	}
	switch {
	case owned >= roomsPerAddress && oldestOwn == nil:
		return ErrTooManyRooms
	case owned >= roomsPerAddress:
		h.free(oldestOwn)
	case len(h.rooms) < h.limit:
	case oldest == nil || time.Since(oldest.emptySince) < keepWhenFull:
		return ErrFull
	default:
		h.free(oldest)
	}
	return nil
}

func (h *Hub) free(r *room) {
	if !r.closed {
		r.closed = true
		delete(h.rooms, r.name)
		if h.keeper != nil {
			h.keeper.Delete(r.id)
		}
		r.peopleChanged()
	}
}
