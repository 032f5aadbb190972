package room

import (
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// Keeper makes rooms outlive the process. It is called under the hub's lock, so
// it must not wait.
type Keeper interface {
	Save(room store.Room)
	Delete(id store.ID)
	// Finished is told of each result.
	Finished(room store.Room)
	// Archive puts a finished game into the history of a player who has left the server.
	Archive(owner Identity, address string, game store.Game)
}

// Restore brings back rooms that were kept, and keeps all rooms from now on.
// Their players count as away from this moment.
func (h *Hub) Restore(keeper Keeper, rooms []store.Room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.keeper = keeper
	for _, kept := range rooms {
		h.made++
		r := &room{hub: h, id: kept.ID, name: kept.Name, serial: h.made, listed: kept.Listed, origin: kept.Origin, emptySince: time.Now()}
		r.state = match.State{Round: kept.Round.Resumed(time.Now()), Consent: true}
		r.graceEnds = time.Now().Add(restartGrace)
		for seat, owner := range kept.Seats {
			r.holders[seat] = holder{id: Identity(owner.Identity), name: owner.Name, address: owner.Address, awaySince: time.Now(), leftEarly: !kept.Round.Begun()}
		}
		// A kill can come between making a room and deleting an older one of that name.
		if older := h.rooms[r.name]; older != nil {
			h.free(older)
		}
		h.rooms[r.name] = r
		r.holdClock()
		r.schedule()
	}
}

func (r *room) stored() store.Room {
	kept := store.Room{ID: r.id, Name: r.name, Listed: r.listed, Origin: r.origin, Round: r.state.Paused(time.Now())}
	for seat, h := range r.holders {
		kept.Seats[seat] = store.RoomSeat{Identity: string(h.id), Name: h.name, Address: h.address}
	}
	return kept
}

// keep saves the room, and its game in the history of the given players.
func (r *room) keep(players ...match.Seat) {
	keeper, kept := r.hub.keeper, r.stored()
	if keeper != nil {
		keeper.Save(kept)
	}
	for _, seat := range players {
		switch h := r.holders[seat]; {
		case h.visitor != nil && h.visitor.History != nil:
			h.visitor.History.Save(kept.Game(seat))
		case keeper != nil && r.state.Over():
			keeper.Archive(h.id, h.address, kept.Game(seat))
		}
	}
}
