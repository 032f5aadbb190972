// Package flow says what happens next in a game, once, for the full screen and
// for line mode, at one keyboard or in a room.
//
//	keys, clicks, lines ──Event──▶ State.Step ──Effect──▶ Runner
//	                                   ▲                    │
//	                                   └───────Event────────┘
//
// [State.Step] is pure. The [Runner] does all the I/O: files, rooms and searches.
package flow

import (
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
)

// State is the game that a player has open. The zero value has none.
type State struct {
	match.State
	// Open is set while there is a game, and Serial tells it from earlier ones.
	Open   bool
	Serial int
	// Sides is whom this keyboard plays for.
	Sides match.Sides
	// Computer plays the guest seat, if it has a level.
	Computer coach.Opponent
	// Friends is the names of two at this keyboard, if they gave any.
	Friends [2]string
	// Room is the room as last seen, if a room owns the match.
	Room room.Snapshot
	// Hint is for the position on the board, and Hinting is set while one is sought.
	Hint    coach.Hint
	Hinting bool
	// NextLevel is offered after two wins running.
	NextLevel coach.Level
	// Unsaved is why saving fails, while it does.
	Unsaved error

	// Refusal and Bell are about the latest step alone: why it refused a request,
	// and whether a player who has looked away should be called back.
	Refusal error
	Bell    bool

	// search names the one search whose answer counts. The position could not: undo repeats it.
	search int
}

// InRoom reports whether a room owns the match.
func (s State) InRoom() bool { return s.Room.Name != "" }

// OwnTurn reports whether this keyboard may move now.
func (s State) OwnTurn() bool { return !s.Room.Waiting && s.ToMove(s.Sides) }

// Thinking reports whether the computer is to move.
func (s State) Thinking() bool { return s.Computer.Level != "" && s.ToMove(match.Guest.Sides()) }

// Allows reports whether a command can be obeyed now, leaving aside which square a move names.
func (s State) Allows(id command.ID) bool {
	switch kind := id.Spec().Request; {
	case id == command.Hint:
		return !s.InRoom() && s.OwnTurn()
	case id == command.Claim:
		return s.Room.Claim != 0
	case kind != 0:
		return !s.Room.Waiting && s.Can(s.Sides, kind)
	}
	return true
}

// Answers returns the commands that answer what the room or the opening is asking, if either is.
func (s State) Answers() []command.ID {
	switch {
	case s.Room.Claim == match.CallOff:
		return []command.ID{command.CallOff}
	case s.Room.Claim == match.Claim:
		return []command.ID{command.Claim}
	case s.Awaits(s.Sides):
		return []command.ID{command.Accept, command.Decline}
	case s.Choosing() && s.OwnTurn():
		return slices.DeleteFunc([]command.ID{command.TakeO, command.TakeX, command.PlaceMore}, func(id command.ID) bool { return !s.Allows(id) })
	}
	return nil
}
