package work

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// Inviter lets a friend on another machine into a game in this program.
type Inviter interface {
	// Invite starts to listen, for a game that is new or that the store has resumed.
	Invite(game store.Game, saves *store.Store) (*Invitation, error)
	// Seated has the game of the latest invitation, while that lasts.
	coach.Seated
}

// Invitation is a room to which this machine lets a friend in.
type Invitation struct {
	// Seat is the host's.
	Seat  *room.Seat
	Reach *Reach
	// End stops listening, sends the friend away and saves the game. It may be called again.
	End func()
}

// Reach says how a friend reaches this machine.
type Reach struct {
	// Commands has an ssh command for each address, the likeliest first. They lack the room's code.
	Commands []string
	// Host is the one address that is listened on, or empty if all are.
	Host string
	Port string
	// LocalOnly is set if no other machine can connect.
	LocalOnly bool
}

// endInvitation comes before the host's seat is given up, so that the friend is told only once.
func (r *Runner) endInvitation() {
	if r.Invitation != nil {
		r.Invitation.End()
		r.Invitation = nil
	}
}
