package room

import (
	"cmp"
	"errors"
	"slices"

	"tictactoe/internal/match"
)

// Reasons that a room cannot be joined.
var (
	ErrNoSuchRoom     = errors.New("there is no room with that code or name")
	ErrClosed         = errors.New("that room has been closed")
	ErrTooManyGuesses = errors.New("too many wrong codes; wait a minute and try again")
)

// guessesPerMinute bounds the wrong codes of one address.
const guessesPerMinute = 10

// Create makes a room with a random code. A listed room is open to all.
func (v *Visitor) Create(terms match.Terms, listed bool) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	return h.create(v, h.unusedCode(), terms, listed)
}

// OtherTermsError is Meet's answer if all who are waiting want another kind of game.
type OtherTermsError struct {
	// Room is that of the one who has waited longest.
	Room Listing
}

func (OtherTermsError) Error() string { return "those who are waiting want another kind of game" }

// Meet is as MeetOnly, unless all who are waiting want another kind of game.
func (v *Visitor) Meet(terms match.Terms) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	waiting := h.waitingFor(v)
	if len(waiting) > 0 && firstLike(waiting, terms) == nil {
		return nil, OtherTermsError{Room: waiting[0].listing()}
	}
	return h.meet(v, waiting, terms)
}

// MeetOnly joins whoever has waited longest in an open room on terms like these,
// or else waits in a new one.
func (v *Visitor) MeetOnly(terms match.Terms) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	return h.meet(v, h.waitingFor(v), terms)
}

func (h *Hub) meet(v *Visitor, waiting []*room, terms match.Terms) (*Seat, error) {
	if r := firstLike(waiting, terms); r != nil {
		return r.admit(v, false), nil
	}
	return h.create(v, h.unusedCode(), terms, true)
}

// firstLike returns the first of some rooms whose terms are like these, or nil.
func firstLike(rooms []*room, terms match.Terms) *room {
	for _, r := range rooms {
		if terms.Like(r.state.Terms()) {
			return r
		}
	}
	return nil
}

// waitingFor returns the open rooms in which somebody else waits for an
// opponent, the oldest first.
func (h *Hub) waitingFor(v *Visitor) []*room {
	var waiting []*room
	for _, r := range h.rooms {
		makerWaits := r.waiting() && !r.owners[match.Host].away()
		if r.listed && makerWaits && !r.keepsSeatFor(v) {
			waiting = append(waiting, r)
		}
	}

	slices.SortFunc(waiting, func(a, b *room) int { return cmp.Compare(a.serial, b.serial) })
	return waiting
}

// JoinListed goes into a room of the visitor's lobby, as Join does.
func (v *Visitor) JoinListed(listing Listing, watchOnly bool) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	r := h.rooms[listing.ID]
	if r == nil {
		return nil, ErrClosed
	}
	return r.admit(v, watchOnly), nil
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

	if h.find(name, v) == nil && !isCode(name) {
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

	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	return h.join(v, name, watchOnly)
}

func (h *Hub) join(v *Visitor, name string, watchOnly bool) (*Seat, error) {
	r := h.find(name, v)

	// Past the limit a right code is refused too, or guessing could go on.
	mayBeGuess := r == nil || r.isSecretFrom(v)
	if mayBeGuess && h.guesses.Exhausted(v.Address) {
		return nil, ErrTooManyGuesses
	}

	if r == nil {
		h.guesses.Allow(v.Address) // uses up one guess
		return nil, ErrNoSuchRoom
	}
	return r.admit(v, watchOnly), nil
}

// isSecretFrom reports whether the room has a code that no lobby shows the visitor.
func (r *room) isSecretFrom(v *Visitor) bool {
	return isCode(r.name) && !r.isOpen() && !r.keepsSeatFor(v)
}
