package flow

import (
	"context"
	"time"

	"tictactoe/internal/awake"
	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/match"
	"tictactoe/internal/record"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// Parts is what a player's game is connected to, and what it opens on. The zero
// value works. It is a field of model.Config, so its own fields are released API.
type Parts struct {
	// Engines may be shared between players. If nil, there is one for this player.
	Engines *coach.Pool
	// Store keeps games and settings. The caller closes it, last.
	Store *store.Store
	// Visitor, if set, offers online play.
	Visitor *room.Visitor
	// Inviter, if set, offers to invite a friend. Its rooms and the screen both go by Clock.
	Inviter work.Inviter
	Clock   *awake.Clock
	// Time, if set, replaces the time of day for local clocks. It is no function,
	// since model.Config must stay comparable.
	Time interface{ Now() time.Time }

	// Opponent is the computer's level, if it plays, and its seed.
	Opponent coach.Opponent
	// Second lets the computer start.
	Second bool
	// Wishes is the terms that flags ask for.
	Wishes match.Overrides

	// Each of these opens on something other than a new game.
	Seat    *room.Seat     // a room that the visitor has entered
	Resumed *store.Game    // a game that the store has resumed
	Replay  *record.Record // a file's game
	Study   *store.Game    // a saved game, or a new analysis board
	Puzzles bool
	Lobby   bool
	// Course is which puzzles those are. The full screen takes their rules from the first screen.
	Course learn.Course
	// Invitation is one that is listening already.
	Invitation *work.Invitation
}

// HasLobby reports whether there are other people to list and to challenge.
func (p Parts) HasLobby() bool { return p.Visitor != nil }

// Opening returns the event that opens the parts' room or saved game, or nil.
func (p Parts) Opening() work.Event {
	switch {
	case p.Invitation != nil:
		return hosting(p.Invitation)
	case p.Seat != nil:
		return entered{room: p.Seat.Look()}
	case p.Resumed != nil:
		return Started{Game: *p.Resumed}
	}
	return nil
}

// NewRunner returns a runner on the parts' services, and in their room if they
// have one. Its engines give a visitor no help with their live games. Close it.
func NewRunner(ctx context.Context, p Parts, thinkingTime time.Duration) *work.Runner {
	services := work.Services{
		Engines: p.Engines,
		Store:   p.Store,
		Visitor: p.Visitor,
		Inviter: p.Inviter,
		Clock:   p.Clock,
	}
	if p.Time != nil {
		services.Now = p.Time.Now
	}

	runner := work.NewRunner(ctx, services, thinkingTime)
	runner.Seat = p.Seat
	runner.Invitation = p.Invitation
	if p.Visitor != nil {
		runner.Engines = runner.Engines.For(p.Visitor)
	}
	if p.Inviter != nil {
		runner.Engines = runner.Engines.For(p.Inviter)
	}
	return runner
}
