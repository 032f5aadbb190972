package room

import (
	"cmp"
	"slices"
	"time"
)

// ledger is what a hub knows of all its rooms together. It is kept up as each one
// changes, so that no question has to go through thousands of them under the lock.
type ledger struct {
	// running counts the clocks that run, and playing the players who are at a game.
	running, playing int

	// open is what every lobby lists, and seeking the open rooms in which somebody
	// waits for an opponent. Both have the oldest first.
	open, seeking []*entry
	// spare is the rooms that could make way for a new one, the longest deserted first.
	spare []*entry
}

// entry is what the ledger has of one room. It is replaced and never changed, so it
// can be read without the lock.
type entry struct {
	room    *room
	listing Listing
	running bool
	playing int

	open, seeking, spare bool
	// emptySince is set for a spare room.
	emptySince time.Time
}

// currentEntry is empty for a room that has been closed.
func (r *room) currentEntry() entry {
	if r.closed {
		return entry{}
	}

	e := entry{
		room:    r,
		listing: r.listing(),
		running: r.state.Running(),
		playing: r.playing(),
		open:    r.isOpen(),
		seeking: r.seeksOpponent(),
		spare:   r.isSpare(),
	}
	if e.spare {
		e.emptySince = r.emptySince
	}
	return e
}

// record brings the ledger up to date with the room.
func (r *room) record() {
	current := r.currentEntry()
	if current == *r.entry {
		return
	}

	before := r.entry
	r.entry = new(current)
	r.hub.ledger.remove(before)
	r.hub.ledger.add(r.entry)

	listChanged := before.open != current.open || (current.open && before.listing != current.listing)
	if listChanged {
		r.hub.openListings = nil
	}
}

func (l *ledger) add(e *entry) {
	l.playing += e.playing
	if e.running {
		l.running++
	}

	if e.open {
		l.open = withEntry(l.open, e, byAge)
	}
	if e.seeking {
		l.seeking = withEntry(l.seeking, e, byAge)
	}
	if e.spare {
		l.spare = withEntry(l.spare, e, byDesertion)
	}
}

func (l *ledger) remove(e *entry) {
	l.playing -= e.playing
	if e.running {
		l.running--
	}

	if e.open {
		l.open = withoutEntry(l.open, e, byAge)
	}
	if e.seeking {
		l.seeking = withoutEntry(l.seeking, e, byAge)
	}
	if e.spare {
		l.spare = withoutEntry(l.spare, e, byDesertion)
	}
}

func byAge(a, b *entry) int { return cmp.Compare(a.listing.serial, b.listing.serial) }

func byDesertion(a, b *entry) int { return cmp.Or(a.emptySince.Compare(b.emptySince), byAge(a, b)) }

func withEntry(sorted []*entry, e *entry, order func(a, b *entry) int) []*entry {
	at, _ := slices.BinarySearchFunc(sorted, e, order)
	return slices.Insert(sorted, at, e)
}

func withoutEntry(sorted []*entry, e *entry, order func(a, b *entry) int) []*entry {
	at, _ := slices.BinarySearchFunc(sorted, e, order)
	return slices.Delete(sorted, at, at+1)
}
