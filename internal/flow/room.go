package flow

import (
	"context"

	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/work"
)

// submit passes a request to the room.
type submit struct {
	work.Blocking
	serial  int
	request match.Request
}

// watchRoom waits for the room to change.
type watchRoom struct {
	work.Background
	serial int
	stale  <-chan struct{}
}

// roomChanged answers both.
type roomChanged struct {
	work.IsEvent
	serial  int
	room    room.Snapshot
	refusal error
}

func (e submit) Begin(r *work.Runner) work.Task {
	if r.Seat == nil {
		return nil // the player has quit
	}

	r.Stop(work.RoomSlot) // it would bring the same news again
	refusal := r.Seat.Submit(e.request)
	return work.Answer(roomChanged{serial: e.serial, room: r.Seat.Look(), refusal: refusal})
}

func (e watchRoom) Begin(r *work.Runner) work.Task {
	seat := r.Seat
	if seat == nil {
		return nil // the player has quit, with news still on its way
	}

	return r.In(work.RoomSlot, func(ctx context.Context) work.Event {
		work.WaitFor(ctx, e.stale)
		return roomChanged{serial: e.serial, room: seat.Look()}
	})
}

func (s State) watchRoom() work.Effect {
	return watchRoom{serial: s.Serial, stale: s.Room.Stale}
}

// takeRoomChange catches up with the room.
func (s State) takeRoomChange(change roomChanged) (State, []work.Effect) {
	fromEarlierRoom := change.serial != s.Serial
	if fromEarlierRoom {
		return s, nil
	}

	s.Refusal = change.refusal
	overtaken := change.room.Version < s.Room.Version
	if overtaken {
		return s, nil
	}

	before := s
	s = s.seeing(change.room)
	s.Bell = s.ringsBell(before)

	// A room saves each change of its game in its players' histories.
	if s.Round != before.Round && s.Sides != match.Neither {
		return s, []work.Effect{s.watchRoom(), CheckSaves{}}
	}
	return s, []work.Effect{s.watchRoom()}
}

// seeing returns the state with the match as a room has it.
func (s State) seeing(snapshot room.Snapshot) State {
	s.Room = snapshot
	s.State = snapshot.State
	s.Sides = snapshot.Sides
	return s
}

// ringsBell reports whether a player who had looked away would want to know of
// a change in the room.
func (s State) ringsBell(before State) bool {
	opponentArrived := before.Room.Waiting && !s.Room.Waiting
	if opponentArrived {
		return true
	}

	turnTaken := s.Game.Len() > before.Game.Len() || s.Choices != before.Choices
	byOpponent := s.Sides.Has(before.Actor().Other())
	needsPlayer := s.Over() || s.ToMove(s.Sides)
	return turnTaken && byOpponent && needsPlayer
}
