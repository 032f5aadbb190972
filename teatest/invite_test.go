package teatest

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// inviter is a machine with two addresses, whose friends need no network to come. The
// tests of package server have the real one.
type inviter struct {
	stage *stage
	// portTaken makes every invitation fail.
	portTaken bool
	// current is nil unless an invitation is open.
	current atomic.Pointer[room.Hosted]
}

var reach = &work.Reach{
	Port:     "23234",
	Commands: []string{"ssh -t -p 23234 192.168.1.20", "ssh -t -p 23234 2001:db8:1234:5678:9abc:def0:1234:5678"},
}

func (i *inviter) Invite(game store.Game, saves *store.Store) (*work.Invitation, error) {
	if i.portTaken {
		return nil, errors.New("the port is already in use")
	}

	settings, _ := saves.Settings()
	hub := room.NewHub(1, i.stage.Now)
	hosted := hub.Host(cmp.Or(settings.Names[match.Host], "ann"), reach.Commands[0], game, saves)
	i.current.Store(hosted)

	end := sync.OnceFunc(func() {
		i.current.Store(nil)
		hub.Close()
		hosted.Close()
	})
	return &work.Invitation{Seat: hosted.Seat, Reach: reach, End: end}, nil
}

func (i *inviter) LiveGames() []rules.Game {
	hosted := i.current.Load()
	if hosted == nil {
		return nil
	}
	return hosted.Visitor().LiveGames()
}

// followInvitation gives a friend what the server does: a seat, and no visitor.
func (s *stage) followInvitation(name string, parts *flow.Parts) {
	hosted := s.inviter.current.Load()
	if hosted == nil {
		s.script.Fatalf("nobody is inviting")
	}

	friend := &room.Visitor{Hub: hosted.Visitor().Hub, ID: room.Identity(name), Name: name, Command: reach.Commands[0]}
	seat, err := friend.Join(hosted.Seat.Look().Name, false)
	s.script.Check(err)
	parts.Seat = seat
}
