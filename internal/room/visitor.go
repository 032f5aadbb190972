package room

import (
	"slices"

	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Visitor is one connection's way into the rooms of a hub.
type Visitor struct {
	Hub *Hub
	ID  Identity
	// Token is set for a guest.
	Token Token
	// Key is set if a guest has come with a key as well. Their live games are then the key's too.
	Key Identity
	// Name is the one that the visitor logged in with. It is a label, never an identity.
	Name string
	// Address is what limits are counted by.
	Address string
	// Command is how to reach the server, as "ssh -t -p 23234 example.org".
	Command string
	// History, if set, is where rooms save the visitor's games until Close.
	History *store.Store
	// Quota, if set, bounds the names and ladder entries that the visitor's address makes.
	Quota store.Quota
	// Named, if set, is called after [Visitor.Rename], outside the hub's lock.
	Named func()

	// latest is guarded by the hub's lock.
	latest *Seat
}

// Latest returns the visitor's place in the last room that they entered, if any.
func (v *Visitor) Latest() *Seat {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()

	return v.latest
}

// LiveGames returns the unfinished games in which the visitor has a seat, through
// this connection or any other.
func (v *Visitor) LiveGames() []rules.Game {
	v.Hub.mu.Lock()
	defer v.Hub.mu.Unlock()

	var games []rules.Game
	for _, r := range slices.Concat(v.Hub.byOwner[v.ID], v.Hub.byOwner[v.Key]) {
		if !r.state.Over() {
			games = append(games, r.state.Game)
		}
	}
	return games
}
