package room

import (
	"cmp"
	"slices"
	"strings"

	"tictactoe/internal/names"
)

// Status is whether somebody has time for a game. Lists are in this order.
type Status uint8

// The statuses.
const (
	// Free is also whoever plays the computer, watches, or looks at a result.
	Free Status = iota
	// Waiting is in a room, for an opponent or for the answer to a challenge.
	Waiting
	// Playing is at a game in a room.
	Playing
	// Undisturbed is free, but has turned challenges off.
	Undisturbed
	statusCount
)

// Person is one identity that is online, through however many connections.
type Person struct {
	ID Identity
	// Name is how they are shown.
	Name   string
	Status Status
	// Room is where they wait or play. It is set only for a room that is open to all.
	Room Listing

	place place
}

// InOpenRoom reports whether anybody may come to where the person waits or plays.
func (p Person) InOpenRoom() bool { return p.Room.ID != "" }

// HasSeatToGive reports whether anybody may become the person's opponent.
func (p Person) HasSeatToGive() bool { return p.InOpenRoom() && p.Status == Waiting }

// place orders people of one status.
type place struct {
	lowerName string
	arrival   int
}

// personEntry is what the hub's roster has of one person. It is replaced and never changed.
type personEntry struct {
	// Person has no name yet, since the register may come to tag it.
	Person
	owner names.Owner
	asked names.Name
}

func byStatusAndName(a, b *personEntry) int {
	return cmp.Or(
		cmp.Compare(a.Status, b.Status),
		strings.Compare(a.place.lowerName, b.place.lowerName),
		cmp.Compare(a.place.arrival, b.place.arrival),
	)
}

// roster is everybody online, in order. It is kept up as each one changes.
type roster struct {
	entries []*personEntry
	// shared is the copy that readers get. It is nil if there has been a change since.
	shared []*personEntry
}

// replace takes nil for somebody who was not here before, or is not after.
func (r *roster) replace(before, after *personEntry) {
	if before != nil {
		at, _ := slices.BinarySearchFunc(r.entries, before, byStatusAndName)
		r.entries = slices.Delete(r.entries, at, at+1)
	}
	if after != nil {
		at, _ := slices.BinarySearchFunc(r.entries, after, byStatusAndName)
		r.entries = slices.Insert(r.entries, at, after)
	}
	r.shared = nil
}

// People is everybody who was online at one moment, by status and then by name. All
// readers share it, and each pays only for the people that it asks about.
type People struct {
	entries []*personEntry
	names   *names.Register
}

func (h *Hub) listPeople() People {
	if h.roster.shared == nil {
		h.roster.shared = slices.Clone(h.roster.entries)
	}
	return People{entries: h.roster.shared, names: h.names}
}

// Len counts the people.
func (p People) Len() int { return len(p.entries) }

// At returns one of them.
func (p People) At(index int) Person {
	entry := p.entries[index]

	person := entry.Person
	person.Name = p.names.Shown(entry.owner, entry.asked)
	return person
}

// Find returns where somebody of an earlier list is in this one, unless they have left or changed their name.
func (p People) Find(person Person) (index int, found bool) {
	sought := &personEntry{Person: person}
	for status := range statusCount {
		sought.Status = status
		index, found = slices.BinarySearchFunc(p.entries, sought, byStatusAndName)
		if found {
			return index, true
		}
	}
	return 0, false
}

// Named returns those who are shown by a name, in either case.
func (p People) Named(name string) []Person {
	asked := strings.ToLower(names.Of(name).String())

	var named []Person
	for i, entry := range p.entries {
		if entry.place.lowerName == asked && strings.EqualFold(p.At(i).Name, name) {
			named = append(named, p.At(i))
		}
	}
	return named
}

// notePlayers brings the roster up to date with the room's players.
func (r *room) notePlayers() {
	for _, owner := range r.owners {
		if p := r.hub.people[owner.id]; p != nil {
			r.hub.notePerson(p)
		}
	}
}

// notePerson brings the roster up to date with somebody, and ends a challenge that they have no more time for.
func (h *Hub) notePerson(p *person) {
	current := h.entryOf(p)
	if p.entry == nil || current != *p.entry {
		h.roster.replace(p.entry, &current)
		p.entry = &current
	}
	h.dropLapsedChallenges(p)
}

func (h *Hub) entryOf(p *person) personEntry {
	entry := personEntry{
		Person: Person{ID: p.id, place: place{lowerName: strings.ToLower(p.name.String()), arrival: p.arrival}},
		owner:  names.Owner(cmp.Or(p.visitors[0].Key, p.id)),
		asked:  p.name,
	}

	r := h.roomOccupying(p.id, nil)
	switch {
	case r != nil && r.waiting():
		entry.Status = Waiting
	case r != nil:
		entry.Status = Playing
	case p.undisturbed:
		entry.Status = Undisturbed
	}

	if r != nil && r.listed {
		entry.Room = r.listing()
	}
	return entry
}

// roomOccupying returns a room in which somebody sits at an unfinished game, or nil. It
// passes over one room, and a game that is on comes before a wait.
func (h *Hub) roomOccupying(id Identity, except *room) *room {
	var waitsIn *room
	for _, r := range h.byOwner[id] {
		seat, seated := r.seatOf(id)
		present := seated && !r.owners[seat].away()
		if r == except || !present || r.state.Over() {
			continue
		}

		if !r.waiting() {
			return r
		}
		waitsIn = r
	}
	return waitsIn
}
