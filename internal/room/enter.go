package room

import (
	"errors"

	"tictactoe/internal/match"
)

// Reasons that a room cannot be joined.
var (
	ErrNoSuchRoom     = errors.New("there is no room with that code or name")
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

// Meet joins whoever has waited longest in an open room, or else waits in one
// with these terms.
func (v *Visitor) Meet(terms match.Terms) (*Seat, error) {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	if r := h.longestWaiting(v); r != nil {
		return r.admit(v, false), nil
	}
	return h.create(v, h.unusedCode(), terms, true)
}

// longestWaiting returns the oldest open room in which somebody else is waiting
// for an opponent, or nil.
func (h *Hub) longestWaiting(v *Visitor) *room {
	var oldest *room
	for _, r := range h.rooms {
		makerWaits := r.waiting() && !r.owners[match.Host].away()
		if !r.listed || !makerWaits || r.keepsSeatFor(v) {
			continue
		}
		if oldest == nil || r.serial < oldest.serial {
			oldest = r
		}
	}
	return oldest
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

	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	return h.join(v, name, watchOnly)
}

func (h *Hub) join(v *Visitor, name string, watchOnly bool) (*Seat, error) {
	r := h.rooms[name]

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
