package store

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
)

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

// isInRoom reports whether the game's moves are made in a server's room.
func (o Opponent) isInRoom() bool { return o.Kind() == Online && !o.Invited }

// Own returns the sides that the store's owner played against this opponent.
func (o Opponent) Own() match.Sides {
	switch o.Kind() {
	case Friend:
		return match.Both
	case Imported:
		return match.Neither
	}
	return match.Host.Sides()
}

// resumeRefusal is the [refusal] of playing on from the store.
func (o Opponent) resumeRefusal(over bool) error {
	switch {
	case over:
		return ErrGameOver
	case o.Kind() == Imported:
		return ErrImportedGame
	case o.Invited:
		return ErrInvitedGame
	case o.Kind() == Online:
		return ErrOnlineGame
	}
	return nil
}

// invitationRefusal is the [refusal] of playing on with a new invitation.
func (o Opponent) invitationRefusal(over bool) error {
	switch {
	case over:
		return ErrGameOver
	case !o.Invited:
		return errNotInvited
	}
	return nil
}
