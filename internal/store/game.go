package store

import (
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
)

// Game is a saved game. The store's owner has the host seat; against a friend
// that is Player 1.
type Game struct {
	ID      ID
	Updated time.Time
	match.Round
	Opponent Opponent
}

// NewImported returns a file's game, to be saved or only looked at.
func NewImported(round match.Round, names match.BySeat[string]) Game {
	return Game{
		ID:       newID(importedRandomLength),
		Round:    round,
		Opponent: Opponent{Friends: names, Imported: true},
	}
}

// Resumable reports whether the game can be played on from the store.
func (g Game) Resumable() bool { return g.resumeRefusal() == nil }

// UnfinishedOnline reports whether the game can go on only in its room.
func (g Game) UnfinishedOnline() bool {
	return g.Opponent.Kind() == Online && !g.Opponent.Invited && !g.Over()
}

// UnfinishedInvited reports whether the game can go on with a new invitation.
func (g Game) UnfinishedInvited() bool { return g.invitationRefusal() == nil }

func (g Game) resumeRefusal() error {
	switch {
	case g.Over():
		return ErrGameOver
	case g.Opponent.Kind() == Imported:
		return ErrImportedGame
	case g.Opponent.Invited:
		return ErrInvitedGame
	case g.Opponent.Kind() == Online:
		return ErrOnlineGame
	}
	return nil
}

func (g Game) invitationRefusal() error {
	switch {
	case g.Over():
		return ErrGameOver
	case !g.Opponent.Invited:
		return errNotInvited
	}
	return nil
}

// Own returns the sides that the store's owner played.
func (g Game) Own() match.Sides {
	switch g.Opponent.Kind() {
	case Friend:
		return match.Both
	case Imported:
		return match.Neither
	}
	return match.Host.Sides()
}

// NewReview returns a review of the game for the store's owner.
func (g Game) NewReview() coach.Review { return coach.NewReview(g.Round, g.Own()) }

// Opponent is who sat opposite. The zero value is a friend at the same keyboard.
type Opponent struct {
	// Computer has a level if the opponent was the computer.
	Computer coach.Opponent
	// Name is set if the opponent was an online player.
	Name string
	// Invited is set if that player came to this program, by an invitation.
	Invited bool
	// Friends is the names of two at one keyboard, if they gave any.
	Friends match.BySeat[string]
	// Imported is set for a game from a file, whose players are the Friends.
	Imported bool
}

// Kind is a kind of opponent.
type Kind string

// The kinds of opponent.
const (
	Friend   Kind = "friend"
	Computer Kind = "computer"
	Online   Kind = "online"
	Imported Kind = "imported"
)

// Kind returns which kind of opponent this is.
func (o Opponent) Kind() Kind {
	switch {
	case o.Imported:
		return Imported
	case o.Computer.Level != "":
		return Computer
	case o.Name != "":
		return Online
	}
	return Friend
}

// isLocal reports whether both sides' moves are made in this program.
func (o Opponent) isLocal() bool {
	return o.Kind() == Friend || o.Kind() == Computer || o.Invited
}
