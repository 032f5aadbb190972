package room

import (
	"cmp"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/names"
)

const (
	// smallCrowd is how many in a room still hear of each spectator at once.
	smallCrowd = 16
	// recountDelayEach keeps the comings and goings of a larger one to 100 frames a second.
	recountDelayEach = 10 * time.Millisecond
)

// owner is whose a seat is, present or not. The zero value is nobody.
type owner struct {
	id Identity
	// key is the one that a guest last came with, if any.
	key Identity
	// name is how others see the name that was asked for.
	name    string
	asked   names.Name
	address string
	// visitor is who last sat here, and may still be on the server. It is nil
	// from a restart until they come back.
	visitor *Visitor

	// connection is the one that plays, or nil since awaySince.
	connection *Seat
	awaySince  time.Time
	// leftEarly is set if they went before each side had moved.
	leftEarly bool
	// missedResult is set if the game ended while they were away, until they have seen that.
	missedResult bool
	// silentSinceEnd is set if it ended while they were connected, until they next ask for anything.
	silentSinceEnd bool
}

func (o owner) exists() bool { return o.id != "" }

func (o owner) away() bool { return o.exists() && o.connection == nil }

// seatOf returns the seat that belongs to an identity.
func (r *room) seatOf(id Identity) (match.Seat, bool) {
	for _, seat := range match.Seats {
		if r.owners[seat].id == id {
			return seat, true
		}
	}
	return 0, false
}

// seatFor returns a visitor's own seat, or else a free one.
func (r *room) seatFor(v *Visitor) (match.Seat, bool) {
	if seat, ok := r.seatOf(v.ID); ok {
		return seat, true
	}

	const nobody = ""
	seat, free := r.seatOf(nobody)
	keptForAnother := seat == match.Guest && r.reserved()
	return seat, free && !keptForAnother
}

// keepsSeatFor reports whether the visitor has a seat to come back to.
func (r *room) keepsSeatFor(v *Visitor) bool {
	if r.retired() {
		return r.holdsResultFor(v) && !r.closed
	}

	_, seated := r.seatOf(v.ID)
	return seated && !r.closed
}

// admit lets a visitor in: to play if there is a seat for them, and else to watch.
func (r *room) admit(v *Visitor, watchOnly bool) *Seat {
	connection := &Seat{room: r, visitor: v}

	// Once the game is over, watching one's own room is coming back to it.
	wantsSeat := !watchOnly || r.holdsResultFor(v)
	if seat, ok := r.seatFor(v); ok && wantsSeat {
		r.sit(seat, connection)
	}

	v.latest = connection
	r.present++
	r.presenceChanged(connection.sides() != match.Neither)
	return connection
}

// sit gives a seat to a connection. Another that had it goes on as a spectator.
func (r *room) sit(seat match.Seat, connection *Seat) {
	// Until an opponent has come, the maker's absence has kept nobody waiting.
	if r.waiting() {
		r.owners[match.Host].awaySince = r.now()
		r.turnBegan = r.now()
	}
	if r.waiting() && seat == match.Guest {
		r.state.Round = r.state.Resumed(r.now()) // the clock of a resumed game has waited too
	}
	if earlier := r.owners[seat].connection; earlier != nil {
		earlier.replaced = true
	}

	v := connection.visitor
	key := cmp.Or(v.Key, r.owners[seat].key)
	asked := v.askedName()
	r.setOwner(seat, owner{
		id:         v.ID,
		key:        key,
		name:       r.hub.shownName(v.ID, key, asked),
		asked:      asked,
		address:    v.Address,
		visitor:    v,
		connection: connection,
	})
	r.holdClockAfterRestart()
	r.keep(seat)
}

// dismiss takes a connection out. A player keeps the seat, unless they choose to
// leave before an opponent has come. A game of days waits for one all the same.
func (r *room) dismiss(connection *Seat, deliberate bool) {
	seat, plays := connection.sides().Only()
	if plays {
		r.standUp(seat)
	}
	if plays && !deliberate && r.mayHaveMissedResult(seat) {
		r.owners[seat].missedResult = true
		r.keep()
	}
	r.present--
	r.emptySince = r.now()

	givenUp := plays && deliberate && r.waiting() && !r.ofDays()
	finished := r.deserted() && r.state.Over() && !r.resultMissed() && !r.hub.closed
	if givenUp || finished {
		r.hub.free(r)
	}
	r.presenceChanged(plays)
}

// presenceChanged follows somebody's coming or going. Telling a crowd costs a frame
// for each of them, so the larger it is, the less often it hears of spectators alone.
func (r *room) presenceChanged(ofPlayer bool) {
	if ofPlayer || r.present <= smallCrowd {
		r.listingChanged()
		return
	}
	if r.recounting {
		return
	}

	r.recounting = true
	time.AfterFunc(time.Duration(r.present)*recountDelayEach, func() {
		r.hub.mu.Lock()
		defer r.hub.mu.Unlock()

		r.recounting = false
		r.announce()
	})
}

// mayHaveMissedResult judges a player whose connection is lost after the game has
// ended. It may have been dead before that, as when a laptop is closed. That
// matters to a guest, who has no history, and in a game of days.
func (r *room) mayHaveMissedResult(seat match.Seat) bool {
	owner := r.owners[seat]
	reliesOnRoom := owner.visitor.Token != "" || r.ofDays()
	return owner.silentSinceEnd && reliesOnRoom && !r.hub.closed
}

// standUp marks a seat's owner as away.
func (r *room) standUp(seat match.Seat) {
	owner := &r.owners[seat]
	owner.connection = nil
	owner.awaySince = r.now()
	owner.leftEarly = !r.state.Begun()

	// In a game of days an offer has to outlast the visit in which it was made.
	if !r.ofDays() {
		r.state.Offer = match.Offer{}
	}
}
