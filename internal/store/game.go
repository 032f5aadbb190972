package store

import (
	"crypto/rand"
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
)

// ID names a saved game, as 20261225-071500-k3x9: when it began, in UTC, and four
// random characters. It is also the name of the game's file.
type ID string

// isID reports whether a name is safe as a file's.
func isID(name string) bool {
	return name != "" && len(name) <= 64 && strings.Trim(name, "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_-") == ""
}

// NewID returns the ID of a game that begins now.
func NewID() ID {
	return ID(time.Now().UTC().Format("20060102-150405-") + strings.ToLower(rand.Text()[:4]))
}

func (id ID) path() string { return gamesDir + "/" + string(id) + extension }

// Kind is who sat opposite.
type Kind string

// The kinds of opponent.
const (
	Friend   Kind = "friend"
	Computer Kind = "computer"
	Online   Kind = "online"
	Imported Kind = "imported"
)

// Opponent is who sat opposite. The zero value is a friend at the same keyboard.
type Opponent struct {
	// Computer is set by its level, and an online player by their Name.
	Computer coach.Opponent
	Name     string
	// Friends is the names of two at one keyboard, by seat, if they gave any.
	Friends [2]string
	// Imported is set for a game from a file, whose players are the Friends.
	Imported bool
}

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

// Game is a saved game. The store's owner has the host seat; against a friend
// that is Player 1.
type Game struct {
	ID      ID
	Updated time.Time
	match.Round
	Opponent Opponent
}

// Resumable reports whether the game can be played on from the store. An online
// game goes on in its room.
func (g Game) Resumable() bool {
	return !g.Over() && g.Opponent.Kind() != Online && !g.Opponent.Imported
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

// NewImported returns a file's game, to be saved or only looked at.
func NewImported(round match.Round, names [2]string) Game {
	id := NewID() + ID(strings.ToLower(rand.Text()[:6])) // thousands may be made in one second
	return Game{ID: id, Round: round, Opponent: Opponent{Friends: names, Imported: true}}
}
