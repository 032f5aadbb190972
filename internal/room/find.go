package room

import (
	"slices"

	"tictactoe/internal/match"
	"tictactoe/internal/names"
)

// index finds rooms by something that several may share. They stay in the order of adding.
type index[K comparable] map[K][]*room

func (i index[K]) add(key K, r *room) {
	if !slices.Contains(i[key], r) {
		i[key] = append(i[key], r)
	}
}

func (i index[K]) remove(key K, r *room) {
	i[key] = slices.DeleteFunc(i[key], func(other *room) bool { return other == r })
	if len(i[key]) == 0 {
		delete(i, key)
	}
}

// setOwner gives a seat to an owner, under whose identities the hub then finds the room.
func (r *room) setOwner(seat match.Seat, next owner) {
	r.unindexOwners()
	r.owners[seat] = next

	for _, id := range r.identities() {
		r.hub.byOwner.add(id, r)
	}
	for _, look := range r.untaggedLooks() {
		r.hub.byUntaggedLook.add(look, r)
	}
}

func (r *room) unindexOwners() {
	for _, id := range r.identities() {
		r.hub.byOwner.remove(id, r)
	}
	for _, look := range r.untaggedLooks() {
		r.hub.byUntaggedLook.remove(look, r)
	}
}

func (r *room) untaggedLooks() []names.Look {
	var looks []names.Look
	for _, owner := range r.owners {
		if owner.exists() && owner.name == owner.asked.String() {
			looks = append(looks, owner.asked.Look())
		}
	}
	return looks
}

// identities returns those of both owners, and of the keys that guests came with.
func (r *room) identities() []Identity {
	var ids []Identity
	for _, owner := range r.owners {
		ids = append(ids, owner.id, owner.key)
	}
	return slices.DeleteFunc(ids, func(id Identity) bool { return id == "" })
}

// find returns the room that a visitor means by a name, or nil.
//
// A name usually has one room. But a finished room gives its name up while it
// waits to show a player the result. And a release that cannot read a room's
// file may have made another room of that name.
func (h *Hub) find(name string, v *Visitor) *room {
	showsResult := func(r *room) bool { return r.holdsResultFor(v) }
	ownGame := func(r *room) bool { return r.keepsSeatFor(v) && r.played() && !r.state.Over() }
	ownSeat := func(r *room) bool { return r.keepsSeatFor(v) }
	anybodys := func(r *room) bool { return !r.retired() }

	for _, meant := range []func(*room) bool{showsResult, ownGame, ownSeat, anybodys} {
		for _, r := range slices.Backward(h.byName[name]) {
			if meant(r) {
				return r
			}
		}
	}
	return nil
}

// retired reports whether the room is kept only to show a player its result.
func (r *room) retired() bool { return r.deserted() && r.resultMissed() }

// resultMissed reports whether the game ended while a player was away, and they
// have not been back since.
func (r *room) resultMissed() bool {
	return r.owners[match.Host].missedResult || r.owners[match.Guest].missedResult
}

func (r *room) holdsResultFor(v *Visitor) bool {
	seat, seated := r.seatOf(v.ID)
	return seated && r.owners[seat].missedResult
}
