// Package flow says what happens next in a game, once, for the full screen and
// for line mode, at one keyboard or in a room.
//
//	keys, clicks, lines ──Event──▶ State.Step ──Effect──▶ work.Runner
//	                                   ▲                      │
//	                                   └────────Event─────────┘
//
// [State.Step] is pure, and all I/O is in the effects' Begin methods. Each file
// beside step.go has one subject: its effects, their answers, and what a step
// makes of those.
package flow

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/work"
)

// State is the game that a player has open. The zero value has none.
type State struct {
	match.State
	// Open is set while there is a game.
	Open bool
	// Serial tells this match from those that were open before.
	Serial int

	// Sides is whom this keyboard plays for.
	Sides match.Sides
	// Computer plays the guest seat, if it has a level.
	Computer coach.Opponent
	// Friends is the names of two at this keyboard, if they gave any.
	Friends match.BySeat[string]
	// Room is the room as last seen, if a room owns the match.
	Room room.Snapshot
	// Reach is set if that room is an invitation of this program's.
	Reach *work.Reach

	// Hint is for the position on the board, and Hinting is set while one is sought.
	Hint    coach.Hint
	Hinting bool
	// Withheld is set while the computer may not move, since the player has the position in a room.
	Withheld bool
	// NextLevel is offered after two wins running.
	NextLevel coach.Level
	// Unsaved is why saving fails, while it does.
	Unsaved error

	// Refusal is why the latest step refused a request.
	Refusal error
	// Bell is set if the latest step should call back a player who has looked away.
	Bell bool

	// search numbers the one search whose answer counts. The position could not
	// name it, since undo repeats positions.
	search int
}

// InRoom reports whether a room owns the match.
func (s State) InRoom() bool { return s.Room.Name != "" }

// Engaged reports whether the player sits at an unfinished game in a room, where no challenge comes.
func (s State) Engaged() bool {
	return s.InRoom() && s.Sides != match.Neither && !s.Over() && !s.Room.Closed
}

// AgainstComputer reports whether the computer has the guest seat.
func (s State) AgainstComputer() bool { return s.Computer.Level != "" }

// OwnTurn reports whether this keyboard may move now.
func (s State) OwnTurn() bool {
	return !s.Room.Waiting && s.ToMove(s.Sides)
}

// Thinking reports whether the computer is to move, and may.
func (s State) Thinking() bool {
	return s.AgainstComputer() && s.ToMove(match.Guest.Sides()) && !s.Withheld
}

// Allows reports whether a command can be obeyed now, leaving aside which
// square a move names.
func (s State) Allows(id command.ID) bool {
	kind := id.Spec().Request

	switch {
	case id == command.Hint:
		return s.hintRefusal() == nil
	case id == command.Claim:
		return s.Room.Claim != match.Nothing
	case kind != match.Nothing:
		return !s.Room.Waiting && s.Can(s.Sides, kind)
	}
	return true
}

// SideChoices returns the commands among which this keyboard must choose in a
// Swap2 opening, if it must. They are its turn, so nothing may hide them.
func (s State) SideChoices() []command.ID {
	switch {
	case !s.OwnTurn():
		return nil
	case s.Stage() == match.FirstChoice:
		return []command.ID{command.TakeO, command.TakeX, command.PlaceMore}
	case s.Stage() == match.LastChoice:
		return []command.ID{command.TakeO, command.TakeX}
	}
	return nil
}

// Answers returns the commands that answer an offer or an absence, if there is
// one. The player may leave either unanswered.
func (s State) Answers() []command.ID {
	switch {
	case s.Room.Claim == match.CallOff:
		return []command.ID{command.CallOff}
	case s.Room.Claim == match.Claim:
		return []command.ID{command.Claim}
	case s.Awaits(s.Sides):
		return []command.ID{command.Accept, command.Decline}
	}
	return nil
}
