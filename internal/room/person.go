package room

import (
	"cmp"
	"errors"
	"slices"

	"tictactoe/internal/match"
	"tictactoe/internal/names"
	"tictactoe/internal/store"
)

var errNotHere = errors.New("you have left the server")

// person is all the visitors who are online under one identity. The hub's lock guards it.
type person struct {
	id Identity
	// name is what they ask to be called. Others see it through [Hub.shownName].
	name names.Name
	// choseName is set once they have given it on screen.
	choseName bool
	visitors  []*Visitor
	// arrival is higher for somebody who came later.
	arrival int
	// entry is what the hub's roster has of them.
	entry *personEntry

	// undisturbed is set while they want no challenges.
	undisturbed bool
	// made and received are their challenges that stand, if any.
	made, received *challenge
	inboxChanged   signal
}

// KeepNames has the hub go by a register that outlives it. Call it before [Hub.Restore].
func (h *Hub) KeepNames(register *names.Register) {
	h.mu.Lock()
	defer h.mu.Unlock()

	h.names = register
}

// Arrive counts the visitor as online, until Close. A key that is the first to use its name keeps that.
func (v *Visitor) Arrive() {
	name := names.Of(v.Name)

	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	p := h.people[v.ID]
	if p == nil {
		h.arrivals++
		p = &person{id: v.ID, arrival: h.arrivals}
		h.people[v.ID] = p
	}
	p.visitors = append(p.visitors, v)

	switch {
	case v.ID.IsKey():
		p.name = h.names.LogIn(names.Owner(v.ID), name, v.quota())
	case !p.choseName:
		p.name = name
	}
	h.renamed(p)
}

// Close says that the visitor has left the server.
func (v *Visitor) Close() {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	v.History = nil
	p := h.people[v.ID]
	if p == nil || !slices.Contains(p.visitors, v) {
		return
	}

	p.visitors = slices.DeleteFunc(p.visitors, func(other *Visitor) bool { return other == v })
	if len(p.visitors) == 0 {
		delete(h.people, p.id)
		h.roster.replace(p.entry, nil)
		h.dropLapsedChallenges(p)
	}
	h.peopleChanged()
}

// Rename changes the visitor's name everywhere: for good if they have a key, and else for the visit.
func (v *Visitor) Rename(text string) error {
	if err := v.rename(names.Of(text)); err != nil {
		return err
	}

	if v.Named != nil {
		v.Named()
	}
	return nil
}

func (v *Visitor) rename(name names.Name) error {
	h := v.Hub
	h.mu.Lock()
	defer h.mu.Unlock()

	p := h.people[v.ID]
	switch {
	case p == nil:
		return errNotHere
	case h.shownName(v.ID, v.Key, name) != name.String():
		return names.ErrTaken
	}

	if v.ID.IsKey() {
		if err := h.names.Choose(names.Owner(v.ID), name, v.quota()); err != nil {
			return err
		}
	}
	p.name = name
	p.choseName = true
	h.renamed(p)
	return nil
}

// OwnName is what a visitor asks to be called, and how others see that. They differ if the name is somebody else's.
type OwnName struct {
	Asked, Shown string
	// Lasts is set for a key, whose name outlives the visit.
	Lasts bool
}

// OwnName returns the visitor's.
func (v *Visitor) OwnName() OwnName {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()

	return v.ownName()
}

func (v *Visitor) ownName() OwnName {
	name := v.askedName()
	return OwnName{Asked: name.String(), Shown: v.Hub.shownName(v.ID, v.Key, name), Lasts: v.ID.IsKey()}
}

func (v *Visitor) askedName() names.Name {
	if p := v.Hub.people[v.ID]; p != nil {
		return p.name
	}
	return names.Of(v.Name)
}

func (v *Visitor) quota() store.Quota {
	if v.Quota == nil {
		return store.Unlimited{}
	}
	return v.Quota
}

// shownName returns how somebody appears. A guest who has come with a key too may use that key's names.
func (h *Hub) shownName(id, key Identity, name names.Name) string {
	return h.names.Shown(names.Owner(cmp.Or(key, id)), name)
}

// renamed brings a person's seats up to date with their name, and those of anybody who now needs a tag.
func (h *Hub) renamed(p *person) {
	for _, r := range slices.Clone(h.byOwner[p.id]) {
		if seat, seated := r.seatOf(p.id); seated {
			r.setName(seat, p.name)
		}
	}

	keepsName := p.id.IsKey() && h.shownName(p.id, "", p.name) == p.name.String()
	if keepsName {
		h.tagNamesakes(p.name.Look())
	}
	h.notePerson(p)
	h.peopleChanged()
}

// tagNamesakes is for guests who were here before the key whose name they have.
func (h *Hub) tagNamesakes(look names.Look) {
	for _, r := range slices.Clone(h.byUntaggedLook[look]) {
		for _, seat := range match.Seats {
			if r.owners[seat].exists() {
				r.setName(seat, r.owners[seat].asked)
			}
		}
	}
}

// setName tells all whom it concerns, if a seat's owner is now shown in another way.
func (r *room) setName(seat match.Seat, name names.Name) {
	renamed := r.owners[seat]
	renamed.asked = name
	renamed.name = r.hub.shownName(renamed.id, renamed.key, name)
	if renamed == r.owners[seat] {
		return
	}

	r.setOwner(seat, renamed)
	r.keep()
	r.listingChanged()
}

// peopleChanged follows somebody's coming, going or change of name.
func (h *Hub) peopleChanged() { h.relistSoon() }
