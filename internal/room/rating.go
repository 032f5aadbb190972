package room

import (
	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// KeepLadder has the hub rate its games. A new entry counts against the quota of its
// player's address. Call it before [Hub.Restore], and before anybody arrives.
func (h *Hub) KeepLadder(l *ladder.Ladder, quotaOf func(address string) store.Quota) {
	h.mu.Lock()
	defer h.mu.Unlock()

	h.ladder = l
	h.quotaOf = quotaOf
}

// Ladder returns the ladder as it is now. That of a hub without one is empty.
func (h *Hub) Ladder() *ladder.View { return h.ladder.View() }

// SetBanned takes these keys off the ladder, and puts back all others. Calls must not overlap.
func (h *Hub) SetBanned(ids []Identity) {
	if h.ladder == nil {
		return
	}

	keys := make([]ladder.Key, len(ids))
	for i, id := range ids {
		keys[i] = ladder.Key(id)
	}
	h.ladder.SetBanned(keys)
}

// forLadder reports whether the room's games are the ladder's concern.
func (r *room) forLadder() bool {
	betweenKeys := r.owners[match.Host].id.IsKey() && r.owners[match.Guest].id.IsKey()
	return r.hub.ladder != nil && betweenKeys
}

// noteUndo follows each change of the room's game.
func (r *room) noteUndo(before match.Round) {
	anotherGame := r.state.Number != before.Number
	firstMove := r.undo == store.UndoUnknown && before.Line.Len() == 0

	switch {
	case r.state.TookBack(before):
		r.undo = store.HadUndo
	case anotherGame, firstMove:
		r.undo = store.NoUndo
	}
}

// rate follows the end of a game, or its going on again. The ladder counts no game twice,
// so a restored room asks too: the server may have been killed before the ladder was written.
func (r *room) rate() {
	r.rating = ladder.Outcome{}
	if !r.forLadder() || !r.state.Over() {
		return
	}

	game := ladder.Game{Room: r.id, Round: r.state.Round, Undo: r.undo}
	for seat, owner := range r.owners {
		game.Keys[seat] = ladder.Key(owner.id)
		game.Quotas[seat] = r.hub.quotaOf(owner.address)
	}
	r.rating = r.hub.ladder.Rate(game)
}

func (h *Hub) tellLadderOfClosing(r *room) {
	if h.ladder != nil {
		h.ladder.RoomClosed(r.id)
	}
}

func (h *Hub) tellLadderOfRestoring() {
	if h.ladder != nil {
		h.ladder.KeepOnlyRooms(func(id store.ID) bool { return h.rooms[id] != nil })
	}
}
