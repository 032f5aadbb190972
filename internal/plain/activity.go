package plain

import (
	"time"

	"tictactoe/internal/command"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// activity is what a dialogue is about: a game, an analysis board, puzzles, or the lobby.
type activity interface {
	// step takes an event, says what came of it, and returns the work that must now be done.
	step(event work.Event, now time.Time) []work.Effect
	// announceTurn says what the player needs to know before a question, unless that has been said.
	announceTurn(now time.Time)
	// knows reports whether a command has any use in this activity.
	knows(id command.ID) bool
	status() status
}

// status is what a dialogue needs to know about its activity.
type status struct {
	// position is the board on which the next mark is placed.
	position rules.Game
	ownTurn  bool
	// choosingSide is set while Swap2 asks for a side, and not for a square.
	choosingSide bool

	// watching is set for one who has no turn to wait for.
	watching bool

	// withheld is set while the computer may not move, so that no move is to wait for it.
	withheld bool

	over bool
	// endless is set if the activity is never over, so that the input may end at any point.
	endless bool

	// studying is set on an analysis board.
	studying bool

	// inLobby is set while there is no board.
	inLobby bool

	inRoom bool
	// noOpponentYet is set until the room's second player first arrives.
	noOpponentYet bool
	// shutOut is set once the room has closed, or the seat was taken from elsewhere.
	shutOut bool
	// answers is the commands that answer what the room or the opening is asking.
	answers []command.ID
}
