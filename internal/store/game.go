package store

import (
	"crypto/rand"
	"fmt"
	"regexp"
	"strings"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// ID names a saved game, as 20261225-071500-k3x9: when it began, in UTC, and four
// random characters. It is also the name of the game's file.
type ID string

var idPattern = regexp.MustCompile(`^[\w-]{1,64}$`)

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
)

// Opponent is who sat opposite. The zero value is a friend at the same keyboard.
type Opponent struct {
	// Computer is set by its level, and an online player by their Name.
	Computer engine.Opponent
	Name     string
}

// Kind returns which kind of opponent this is.
func (o Opponent) Kind() Kind {
	switch {
	case o.Computer.Level != "":
		return Computer
	case o.Name != "":
		return Online
	}
	return Friend
}

// Class is what statistics are kept by: "friend", "online", or "computer (hard)".
func (o Opponent) Class() string {
	if o.Kind() == Computer {
		return fmt.Sprintf("computer (%s)", o.Computer.Level)
	}
	return string(o.Kind())
}

func (o Opponent) String() string {
	if o.Kind() == Online {
		return o.Name + " (online)"
	}
	return o.Class()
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
func (g Game) Resumable() bool { return !g.Over() && g.Opponent.Kind() != Online }

// Names returns what to call the players, by seat.
func (o Opponent) Names() [2]string {
	switch o.Kind() {
	case Computer:
		return [2]string{"You", "Computer"}
	case Online:
		return [2]string{"You", o.Name}
	default:
		return [2]string{"Player 1", "Player 2"}
	}
}

// When returns the time of the last move, for people.
func (g Game) When() string { return g.Updated.Local().Format("2006-01-02 15:04") }

// Result says how the game went for the store's owner, or which of two friends won.
func (g Game) Result() string {
	switch winner := g.Winner(); {
	case !g.Over():
		return "Unfinished"
	case winner == rules.None, g.Opponent.Kind() == Friend:
		return phrase.Status(g.Round)
	case winner == g.Mark(match.Host):
		return "Won"
	}
	return "Lost"
}

// empty reports a game with nothing to keep.
func (g Game) empty() bool { return g.Game.Len() == 0 }
