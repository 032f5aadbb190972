package room

import (
	"errors"
	"time"

	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/pace"
	"tictactoe/internal/store"
)

// Reasons for a hub to make no more rooms.
var (
	ErrFull = errors.New("the server has no space for another room; try again later")

	ErrTooManyRooms = errors.New(
		"your address has too many rooms in play; finish or resign one of those games first")
	ErrTooManyGamesOfDays = errors.New(
		"your address has too many games of days; finish or resign one, or choose another clock")
)

const (
	// roomsPerAddress keeps one client from using up the rooms. It is twice the
	// connections that an address gets by default. Games of days are counted apart,
	// since they can take a month to end.
	roomsPerAddress = 64
	// keepWhenFull is how long a deserted room is safe from making way on a full server.
	keepWhenFull = time.Hour
)

// Hub is all the rooms of a server. One lock guards them: nothing done under it
// waits for a client or the disk.
type Hub struct {
	mu     hubMutex
	now    func() time.Time
	keeper Keeper
	closed bool

	rooms    map[store.ID]*room
	byName   index[string]
	byOwner  index[Identity]
	byOrigin index[string]
	// byUntaggedLook finds rooms by how their players' names look, where those have no tag.
	byUntaggedLook index[names.Look]

	ledger ledger
	limit  int
	// made counts the rooms that there have been.
	made int
	// guesses is how many wrong codes each address may still try.
	guesses *pace.ByAddress

	// ladder is nil if no game is rated. It and quotaOf are set before the hub is used.
	ladder  *ladder.Ladder
	quotaOf func(address string) store.Quota

	names  *names.Register
	people map[Identity]*person
	roster roster
	// arrivals counts the people that there have been.
	arrivals  int
	restraint restraint

	// openListings gives what every lobby shows, made once for all of them. It is nil
	// if that has changed since.
	openListings func() []Listing
	listChanged  signal
	// relisting is set while a delayed change of the list is on its way.
	relisting bool
}

// NewHub returns a hub that holds up to limit rooms, and runs their clocks by now.
func NewHub(limit int, now func() time.Time) *Hub {
	return &Hub{
		now:            now,
		keeper:         noKeeper{},
		rooms:          map[store.ID]*room{},
		byName:         index[string]{},
		byOwner:        index[Identity]{},
		byOrigin:       index[string]{},
		byUntaggedLook: index[names.Look]{},
		names:          new(names.Register),
		people:         map[Identity]*person{},
		restraint:      newRestraint(),
		limit:          limit,
		guesses:        pace.New(guessesPerMinute, time.Minute),
	}
}

// Close stops the hub's timers, and keeps what is left on each clock.
func (h *Hub) Close() {
	h.mu.Lock()
	defer h.mu.Unlock()

	h.closed = true
	for _, r := range h.rooms {
		r.stopTimer()
		if r.state.Running() {
			r.state.Round = r.state.Paused(h.now())
			r.record()
			r.keep()
		}
	}
}

// create makes a room, and seats its maker.
func (h *Hub) create(v *Visitor, name string, terms match.Terms, listed bool) (*Seat, error) {
	if err := h.makeSpace(v.Address, terms.Clock.PerMove); err != nil {
		return nil, err
	}

	r := h.add(store.Room{
		ID:     h.unusedID(),
		Name:   name,
		Listed: listed,
		Origin: v.Address,
		Round:  terms.Begin(match.Host),
	})
	return r.admit(v, false), nil
}

// add puts a room with nobody in it among the hub's.
func (h *Hub) add(from store.Room) *room {
	h.made++
	r := &room{
		hub:    h,
		id:     from.ID,
		name:   from.Name,
		serial: h.made,
		listed: from.Listed,
		origin: from.Origin,
		state:  match.State{Round: from.Round, Consent: true},
		entry:  &entry{},
	}

	h.rooms[r.id] = r
	h.byName.add(r.name, r)
	h.byOrigin.add(r.origin, r)
	return r
}

func (h *Hub) unusedID() store.ID {
	id := store.NewID()
	for h.rooms[id] != nil {
		id = store.NewID()
	}
	return id
}

func (h *Hub) unusedCode() string {
	code := newCode()
	for h.byName[code] != nil {
		code = newCode()
	}
	return code
}

// makeSpace frees a deserted room if an address may make no more otherwise: one
// of its own if it has its share, and anybody's if the server is full.
func (h *Hub) makeSpace(address string, ofDays bool) error {
	h.boundUnseenResults(address)

	inShare := func(r *room) bool { return r.ofDays() == ofDays && !r.retired() }
	if count(h.byOrigin[address], inShare) >= roomsPerAddress {
		oldest := longestDeserted(h.byOrigin[address], inShare)
		switch {
		case oldest == nil && ofDays:
			return ErrTooManyGamesOfDays
		case oldest == nil:
			return ErrTooManyRooms
		}
		h.free(oldest)
		return nil
	}

	if len(h.rooms) >= h.limit {
		spare := h.ledger.spare
		if len(spare) == 0 || h.now().Sub(spare[0].emptySince) < keepWhenFull {
			return ErrFull
		}
		h.free(spare[0].room)
	}
	return nil
}

// boundUnseenResults keeps the rooms that only wait to show a result within a
// share of their own. So ending a game makes space, and yet its result stays.
func (h *Hub) boundUnseenResults(address string) {
	own := h.byOrigin[address]
	if count(own, (*room).retired) > roomsPerAddress {
		h.free(longestDeserted(own, (*room).retired))
	}
}

func count(rooms []*room, counts func(*room) bool) int {
	n := 0
	for _, r := range rooms {
		if counts(r) {
			n++
		}
	}
	return n
}

// isSpare reports whether the room could make way for another. One whose clock
// runs is left for the clock to decide.
func (r *room) isSpare() bool { return r.deserted() && !r.state.Running() }

// longestDeserted returns the room that can best be spared among some, or nil.
func longestDeserted(rooms []*room, among func(*room) bool) *room {
	var oldest *room
	for _, r := range rooms {
		if !r.isSpare() || !among(r) {
			continue
		}
		if oldest == nil || r.emptySince.Before(oldest.emptySince) {
			oldest = r
		}
	}
	return oldest
}

// free closes a room for good.
func (h *Hub) free(r *room) {
	if r.closed {
		return
	}

	r.closed = true
	delete(h.rooms, r.id)
	h.byName.remove(r.name, r)
	h.byOrigin.remove(r.origin, r)
	r.unindexOwners()

	h.keeper.Delete(r.id)
	h.tellLadderOfClosing(r)
	r.listingChanged()
}
