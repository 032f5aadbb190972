// Package wiring holds what the program hands a model beside a player's own
// choices. It is internal so that these types can change, which the fields of
// model.Config cannot.
package wiring

import (
	"tictactoe/internal/engine"
	"tictactoe/internal/record"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// Parts is a model's connections, and what it opens on. The zero value works.
type Parts struct {
	// Opponent is the computer's level, if it plays, and its seed. Second lets it start.
	Opponent engine.Opponent
	Second   bool
	// Engines may be shared between models. If nil, the model has one engine of its own.
	Engines *engine.Pool
	// Store keeps games and settings. The caller closes it, after the model.
	Store *store.Store
	// Visitor, if set, offers online play.
	Visitor *room.Visitor

	// Each of these opens on something other than a new game: a room that the
	// visitor has entered, a game that the store has resumed, or a file's game.
	Seat    *room.Seat
	Resumed *store.Game
	Replay  *record.Record
}
