package room

import (
	"errors"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// Reasons that a room cannot be joined.
var (
	ErrNoSuchRoom     = errors.New("there is no room with that code or name")
	ErrClosed         = errors.New("that room has been closed")
	ErrGameGone       = errors.New("no room keeps a seat for you in that game")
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

	if r := h.firstWaiting(v, terms.Like); r != nil {
		return r.admit(v, false), nil
	}

	anyTerms := func(match.Terms) bool { return true }
	if r := h.firstWaiting(v, anyTerms); r != nil {
		return nil, OtherTermsError{Room: r.listing()}
	}
	return h.create(v, h.unusedCode(), terms, true)
}

// MeetOnly joins whoever has waited longest in an open room on terms like these,
// or else waits in a new one.
func (v *Visitor) MeetOnly(terms match.Terms) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	if r := h.firstWaiting(v, terms.Like); r != nil {
		return r.admit(v, false), nil
	}
	return h.create(v, h.unusedCode(), terms, true)
}

// firstWaiting returns the oldest open room in which somebody else waits for an
// opponent on suitable terms, or nil.
func (h *Hub) firstWaiting(v *Visitor, suits func(match.Terms) bool) *room {
	for _, e := range h.ledger.seeking {
		if suits(e.listing.Terms) && !e.room.keepsSeatFor(v) {
			return e.room
		}
	}
	return nil
}

// seeksOpponent reports whether the room is open to all, and its maker is there, waiting.
func (r *room) seeksOpponent() bool {
	return r.listed && r.waiting() && !r.owners[match.Host].away()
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

// Return goes back to the visitor's seat in the room of a saved game.
func (v *Visitor) Return(game store.ID) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	r := h.roomOf(game, v)
	if r == nil {
		return nil, ErrGameGone
	}
	return r.admit(v, false), nil
}

// CanReturn reports whether [Visitor.Return] would find a seat.
func (v *Visitor) CanReturn(game store.ID) bool {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	return h.roomOf(game, v) != nil
}

// roomOf returns the room that still has a game, and a seat in it for the visitor, or nil.
func (h *Hub) roomOf(game store.ID, v *Visitor) *room {
	r := h.rooms[store.RoomOf(game)]
	if r == nil || !r.keepsSeatFor(v) {
		return nil
	}
	if store.GameIn(r.id, r.state.Round) != game {
		return nil // it has gone on to another
	}
	return r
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
	r, err := h.lookUp(v, name)
	if err != nil {
		return nil, err
	}
	return r.admit(v, watchOnly), nil
}

// lookUp finds a room, within the limit on guesses.
func (h *Hub) lookUp(v *Visitor, name string) (*room, error) {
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
	return r, nil
}

// isSecretFrom reports whether the room has a code that no lobby shows the visitor.
func (r *room) isSecretFrom(v *Visitor) bool {
	return isCode(r.name) && !r.isOpen() && !r.keepsSeatFor(v)
}
