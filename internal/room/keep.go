package room

import (
	"slices"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/names"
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
		for _, older := range slices.Clone(h.byName[kept.Name]) {
			if !older.played() {
				h.free(older)
			}
		}
		h.restore(kept)
	}
	h.tellLadderOfRestoring()
}

func (h *Hub) restore(kept store.Room) {
	now := h.now()
	kept.Round = kept.Round.Resumed(now)

	r := h.add(kept)
	r.emptySince = now
	r.turnBegan = now
	r.graceEnds = now.Add(restartGrace)
	for seat, was := range kept.Seats {
		asked, shown := h.restoreName(was)
		r.setOwner(match.Seat(seat), owner{
			id:           Identity(was.Identity),
			key:          Identity(was.Key),
			name:         shown,
			asked:        asked,
			address:      was.Address,
			awaySince:    now,
			leftEarly:    !kept.Round.Begun(),
			missedResult: was.MissedResult && kept.Round.Over(),
		})
	}

	r.undo = kept.Undo
	r.rate()
	r.holdClockAfterRestart()
	r.record()
	r.schedule()

	// Its file must say that the clock runs again, or another kill would refund that time.
	if r.state.Running() {
		r.keep()
	}
}

// restoreName returns the name of a seat's owner, if it has one. A key that has played
// under a release with no register of names is the first to have used its own.
func (h *Hub) restoreName(was store.RoomSeat) (asked names.Name, shown string) {
	id := Identity(was.Identity)
	if id == "" {
		return names.Name{}, ""
	}

	asked, known := h.names.NameOf(names.Owner(id))
	if !known {
		asked = names.Of(was.Name)
	}
	if !known && id.IsKey() {
		h.names.LogIn(names.Owner(id), asked, store.Unlimited{})
	}
	return asked, h.shownName(id, Identity(was.Key), asked)
}

// HeartbeatInterval is how often a server is to note that it lives, while
// HasRunningClock. That bounds the time which killing it refunds.
const HeartbeatInterval = 4 * time.Second

// HasRunningClock reports whether time is running in any room.
func (h *Hub) HasRunningClock() bool {
	h.mu.Lock()
	defer h.mu.Unlock()

	return h.ledger.running > 0
}

// holdClockAfterRestart keeps a clock from running against a player whom a
// restart has cut off, and lets it go once they are back.
func (r *room) holdClockAfterRestart() {
	if !r.state.Running() {
		return
	}

	now := r.now()
	cutOff := r.owners[r.state.Actor()].visitor == nil
	if cutOff && now.Before(r.graceEnds) {
		r.state.Round = r.state.Resumed(r.graceEnds)
	} else {
		r.state.Round = r.state.StartedEarly(now)
	}
}

// stored returns the room as it is to be kept.
func (r *room) stored() store.Room {
	now := r.now()
	kept := store.Room{
		ID:     r.id,
		Name:   r.name,
		Listed: r.listed,
		Origin: r.origin,
		Round:  r.state.Paused(now),
	}

	if r.forLadder() {
		kept.Undo = r.undo
	}

	// A clock that is held goes on from the end of the hold, and any other from now.
	if r.state.Running() {
		kept.RunsFrom = slices.MaxFunc([]time.Time{now, r.state.RunsFrom()}, time.Time.Compare)
	}

	for seat, owner := range r.owners {
		kept.Seats[seat] = store.RoomSeat{
			Identity:     string(owner.id),
			Key:          string(owner.key),
			Name:         owner.name,
			Address:      owner.address,
			MissedResult: owner.missedResult,
		}
	}
	return kept
}

// keep saves the room, and its game in the history of the given players. One
// who has left the server gets only the finished game.
func (r *room) keep(players ...match.Seat) {
	if r.reserved() {
		return // a challenge does not outlive its maker's connections
	}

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
