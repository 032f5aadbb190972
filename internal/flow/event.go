package flow

import (
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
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
	// Suspended says that the program has been off the screen for a time.
	Suspended struct {
		event
		For time.Duration
	}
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
	// searched has one of: the computer's action, a hint, and the level to offer.
	searched struct {
		event
		search    int
		action    match.Request
		hint      coach.Hint
		nextLevel coach.Level
	}
	timePassed struct{ event }
	saved      struct {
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
		room.Lobby
	}
	// Assessed answers Assess.
	Assessed struct {
		event
		N int
		coach.Assessment
	}
	// OptionsFound answers FindOptions.
	OptionsFound struct {
		event
		Game    rules.Game
		Options []coach.Assessment
	}
	// GameRead answers ReadGame.
	GameRead struct {
		event
		record.Record
	}
	// GameUnread answers ReadGame if the text is no game.
	GameUnread struct {
		event
		Cause error
	}
	// Woke answers Wake.
	Woke struct {
		event
		ID int
	}
)

// NewGame starts a game that has not been saved.
func NewGame(round match.Round, opponent store.Opponent) Started {
	opponent.Computer.Level = opponent.Computer.Level.On(round.Game.Variant())
	return Started{Game: store.Game{Round: round, Opponent: opponent}}
}
