package room

import (
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// restartGrace is how long after a restart a clock waits for its player to come back.
const restartGrace = time.Minute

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

// noKeeper serves a hub that lives in memory only.
type noKeeper struct{}

func (noKeeper) Save(store.Room)                      {}
func (noKeeper) Delete(store.ID)                      {}
func (noKeeper) Finished(store.Room)                  {}
func (noKeeper) Archive(Identity, string, store.Game) {}

// Restore brings back rooms that were kept, the oldest first, and keeps all
// rooms from now on. Their players count as away from this moment.
func (h *Hub) Restore(keeper Keeper, rooms []store.Room) {
	h.mu.Lock()
	defer h.mu.Unlock()

	h.keeper = keeper
	for _, kept := range rooms {
		// A kill can come between making a room and deleting an older one of that name.
		if older := h.rooms[kept.Name]; older != nil {
			h.free(older)
		}
		h.restore(kept)
	}
}

func (h *Hub) restore(kept store.Room) {
	now := time.Now()
	kept.Round = kept.Round.Resumed(now)

	r := h.add(kept)
	r.emptySince = now
	r.graceEnds = now.Add(restartGrace)
	for seat, was := range kept.Seats {
		r.owners[seat] = owner{
			id:        Identity(was.Identity),
			name:      was.Name,
			address:   was.Address,
			awaySince: now,
			leftEarly: !kept.Round.Begun(),
		}
	}

	r.holdClockAfterRestart()
	r.schedule()
}

// holdClockAfterRestart keeps a clock from running against a player whom a
// restart has cut off, and lets it go once they are back.
func (r *room) holdClockAfterRestart() {
	if !r.state.Running() {
		return
	}

	now := time.Now()
	cutOff := r.owners[r.state.Actor()].visitor == nil
	if cutOff && now.Before(r.graceEnds) {
		r.state.Round = r.state.Resumed(r.graceEnds)
	} else {
		r.state.Round = r.state.Released(now)
	}
}

// stored returns the room as it is to be kept.
func (r *room) stored() store.Room {
	kept := store.Room{
		ID:     r.id,
		Name:   r.name,
		Listed: r.listed,
		Origin: r.origin,
		Round:  r.state.Paused(time.Now()),
	}
	for seat, owner := range r.owners {
		kept.Seats[seat] = store.RoomSeat{Identity: string(owner.id), Name: owner.name, Address: owner.address}
	}
	return kept
}

// keep saves the room, and its game in the history of the given players. One
// who has left the server gets only the finished game.
func (r *room) keep(players ...match.Seat) {
	kept := r.stored()
	r.hub.keeper.Save(kept)

	for _, seat := range players {
		owner := r.owners[seat]
		onServer := owner.visitor != nil && owner.visitor.History != nil

		switch {
		case onServer:
			owner.visitor.History.Save(kept.Game(seat))
		case r.state.Over():
			r.hub.keeper.Archive(owner.id, owner.address, kept.Game(seat))
		}
	}
}
