package flow

import (
	"errors"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// Join goes into a room that exists.
type Join struct {
	work.Blocking
	Name      string
	WatchOnly bool
}

// Begin implements [work.Effect].
func (e Join) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.Join(e.Name, e.WatchOnly)
	return sit(r, seat, err)
}

// Create makes a room with a code, and goes into it.
type Create struct {
	work.Blocking
	Terms  match.Terms
	Listed bool
}

// Begin implements [work.Effect].
func (e Create) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.Create(e.Terms, e.Listed)
	return sit(r, seat, err)
}

// JoinListed goes into a room of the lobby's list.
type JoinListed struct {
	work.Blocking
	Room      room.Listing
	WatchOnly bool
}

// Begin implements [work.Effect].
func (e JoinListed) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.JoinListed(e.Room, e.WatchOnly)
	return sit(r, seat, err)
}

// Return goes back into the room of a saved online game.
type Return struct {
	work.Blocking
	Game store.ID
}

// Begin implements [work.Effect].
func (e Return) Begin(r *work.Runner) work.Task {
	if r.Visitor == nil {
		return work.Answer(notOpened{cause: store.ErrOnlineGame})
	}

	seat, err := r.Visitor.Return(e.Game)
	return sit(r, seat, err)
}

// Meet goes to whoever is waiting for a game on terms like these. If nobody is
// waiting at all, it waits for one.
type Meet struct {
	work.Blocking
	Terms match.Terms
}

// OtherTerms answers Meet if all who are waiting want another kind of game. It
// is for the screen, which asks whether to join the room or to wait.
type OtherTerms struct {
	work.IsEvent
	Room room.Listing
}

// Begin implements [work.Effect].
func (e Meet) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.Meet(e.Terms)
	if other, ok := errors.AsType[room.OtherTermsError](err); ok {
		return work.Answer(OtherTerms{Room: other.Room})
	}
	return sit(r, seat, err)
}

// MeetOnly is Meet for a player who would rather wait than play on other terms.
type MeetOnly struct {
	work.Blocking
	Terms match.Terms
}

// Begin implements [work.Effect].
func (e MeetOnly) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.MeetOnly(e.Terms)
	return sit(r, seat, err)
}

// Challenge asks somebody for a game, and goes into a room to wait for the answer.
type Challenge struct {
	work.Blocking
	Whom  room.Person
	Terms match.Terms
}

// Begin implements [work.Effect].
func (e Challenge) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.Challenge(e.Whom, e.Terms)
	return sit(r, seat, err)
}

// AcceptChallenge goes into the room of a challenge, from whichever game is open.
type AcceptChallenge struct {
	work.Blocking
	Challenge room.Challenge
}

// Begin implements [work.Effect].
func (e AcceptChallenge) Begin(r *work.Runner) work.Task {
	seat, err := r.Visitor.Accept(e.Challenge)
	return sit(r, seat, err)
}

// entered answers each of these effects, once a seat is had.
type entered struct {
	work.IsEvent
	room room.Snapshot
	// reach is set for the host of an invitation.
	reach *work.Reach
}

// sit takes the seat that a room has given, or answers why it gave none.
func sit(r *work.Runner, seat *room.Seat, err error) work.Task {
	if err != nil {
		return work.Answer(notOpened{cause: err})
	}

	r.LeaveGame()
	r.Seat = seat
	return work.Answer(entered{room: seat.Look()})
}

// enter opens a room's game.
func (s State) enter(place entered) (State, []work.Effect) {
	s = s.closed()
	s.Open = true
	s.Reach = place.reach
	s = s.seeing(place.room)
	return s, []work.Effect{s.watchRoom()}
}
