package flow

import (
	"tictactoe/internal/command"
	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Event is something that has happened: a player's request, or an effect's answer.
type Event interface{ isEvent() }

type event struct{}

func (event) isEvent() {}

// What a player does.
type (
	// Started opens a game at this keyboard. It has no ID unless it was resumed.
	Started struct {
		event
		Game store.Game
	}
	// Asked is a command, with the square if it places a mark.
	Asked struct {
		event
		Command command.ID
		Square  rules.Square
	}
	// Left closes the game.
	Left struct{ event }
)

// The answers that Step takes.
type (
	entered struct {
		event
		room room.Snapshot
	}
	roomChanged struct {
		event
		serial  int
		room    room.Snapshot
		refusal error
	}
	moveFound struct {
		event
		search int
		move   rules.Square
	}
	hintFound struct {
		event
		search int
		hint   engine.Hint
	}
	saved struct {
		event
		failure error
	}
	failed struct {
		event
		cause error
	}
)

// The answers that are for a screen, and leave the game as it is.
type (
	// GamesLoaded answers LoadGames.
	GamesLoaded struct {
		event
		Games    []store.Game
		Problems []error
	}
	// RoomsListed answers ListRooms.
	RoomsListed struct {
		event
		Rooms []room.Listing
		Stale <-chan struct{}
	}
	// Reviewed answers Review.
	Reviewed struct {
		event
		Point engine.TurningPoint
	}
	// Woke answers Wake.
	Woke struct {
		event
		ID int
	}
)

// NewGame starts a game from a position.
func NewGame(position rules.Game, first match.Seat, opponent store.Opponent) Started {
	return Started{Game: store.Game{Round: match.New(position, first).Round, Opponent: opponent}}
}
