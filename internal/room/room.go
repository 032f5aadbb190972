// Package room lets connections share a match: it keeps the rooms, who sits in
// which seat, and who watches.
//
// A room never pushes. Each [Seat] reads a whole [Snapshot] and then waits for
// it to go stale. So an offer or a departure is state and not an event, and a
// slow client delays nobody.
package room

import (
	"time"

	"tictactoe/internal/ladder"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

// room is one match and the people at it. The hub's lock guards it.
type room struct {
	hub  *Hub
	id   store.ID
	name string
	// serial is higher in a room that was made later.
	serial int
	listed bool
	// invited is set for the room of an invitation, which ends when its host leaves.
	invited bool
	// origin is the address that made the room, and whose limit it counts against.
	origin string
	// challenge is set if the room was made for one, unless that has been accepted.
	challenge *challenge

	state  match.State
	owners match.BySeat[owner]
	// undo is whether this game has had one, and rating what its end has done to the ladder.
	undo   store.Undo
	rating ladder.Outcome
	// turnBegan is since when the player to move has been waited for.
	turnBegan time.Time
	// present counts connections, playing or watching.
	present int
	// emptySince is when the last of them went.
	emptySince time.Time
	closed     bool

	// entry is what the hub's ledger has of the room.
	entry *entry

	changed signal
	// recounting is set while a delayed change of the number of spectators is on its way.
	recounting bool
	// timer wakes the room when something is due to happen by itself.
	timer *time.Timer
	// graceEnds is when the players of a restored room have had time to come back.
	graceEnds time.Time
}

func (r *room) now() time.Time { return r.hub.now() }

// played reports whether the room has had a move, in this game or an earlier one.
func (r *room) played() bool { return r.state.Number > 0 || r.state.Game.Len() > 0 }

// waiting reports whether the room's maker has had no opponent yet.
func (r *room) waiting() bool { return !r.owners[match.Guest].exists() }

// deserted reports whether nobody is connected to the room.
func (r *room) deserted() bool { return r.present == 0 }

// ofDays reports whether the clock gives days for each move. The players of such
// a game are not expected to be there at the same time.
func (r *room) ofDays() bool { return r.state.Clock.PerMove }

// advance makes a state the room's, and tells all whom that concerns.
func (r *room) advance(next match.State) {
	before := r.state
	r.state = next
	r.noteUndo(before.Round)

	if next.Over() != before.Over() {
		r.rate()
		r.noteWhoMissesResult()
	}
	if next.Round != before.Round {
		r.gameChanged()
	}
	if next.Over() != before.Over() {
		r.listingChanged()
	}
	if next.Over() && !before.Over() {
		r.hub.keeper.Finished(r.stored())
	}
	r.record()
	r.announce()
}

// announce tells everybody in the room that it has changed.
func (r *room) announce() { r.changed.fire(&r.hub.mu) }

func (r *room) noteWhoMissesResult() {
	for seat, owner := range r.owners {
		r.owners[seat].missedResult = r.state.Over() && owner.away()
		r.owners[seat].silentSinceEnd = r.state.Over() && !owner.away()
	}
}

func (r *room) gameChanged() {
	r.turnBegan = r.now()
	r.holdClockAfterRestart()
	r.keep(match.Seats[:]...)

	// An absence counts from the absent player's turn, which their lobby shows.
	for seat := range r.owners {
		if r.owners[seat].away() {
			r.owners[seat].awaySince = r.now()
			r.hub.relistSoon()
		}
	}
	r.schedule()
}

// listingChanged follows a change that a lobby shows too: somebody has come or
// gone, or a game has ended or begun.
func (r *room) listingChanged() {
	r.record()
	r.notePlayers()
	r.announce()
	if r.listed {
		r.hub.relist()
	}
	r.hub.relistSoon()
	r.schedule()
}
