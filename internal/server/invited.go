package server

import (
	"errors"
	"io"
	"strings"

	"github.com/spf13/pflag"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/player"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

const invitedSynopsis = `Usage: ssh -t DESTINATION CODE [flags]

This is an invitation to one game, and CODE is at the end of the command that you were sent.
Without -t, the game is played line by line.

`

var (
	errNoCode    = errors.New("this is a private game; use the whole command that you were sent, with its code")
	errWrongCode = errors.New("that is not the code of this game; each invitation has a new one, so ask your host")
)

// invitedFlags is all that an invited client may ask for: how the game looks. It is a list
// of its own, so that nothing which a server learns to do is open to them by that.
func invitedFlags(p *player.Player) *pflag.FlagSet {
	flags := pflag.NewFlagSet("ssh", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)

	p.Face.Register(flags)
	p.Look.Register(flags)
	flags.Lookup("plain").Usage = "play line by line"
	return flags
}

// runInvited lets a client who has the code into the invitation's room.
func (s *session) runInvited() ending {
	p := &player.Player{Env: s.environment()}
	flags := invitedFlags(p)

	err := flags.Parse(s.client.Command())
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return ending{status: succeeded, message: invitedSynopsis + flags.FlagUsages()}
	case err != nil:
		const onlyThat = " This is an invitation to one game, and nothing else.\n"
		return ending{status: misused, message: phrase.Sentence(err) + onlyThat}
	case flags.NArg() == 0:
		return ending{status: misused, message: phrase.Sentence(errNoCode) + "\n"}
	}

	code := strings.Join(flags.Args(), " ") // it may have a space for its dash
	visitor, seat, err := s.server.invitation.letIn(s, code)
	if errors.Is(err, room.ErrNoSuchRoom) {
		err = errWrongCode
	}
	if err != nil {
		return endingOf(err)
	}
	return s.playInvited(p, visitor, seat)
}

// playInvited gives a player a seat but no visitor, which is the way to other rooms, and a store in memory.
func (s *session) playInvited(p *player.Player, visitor *room.Visitor, seat *room.Seat) ending {
	p.Parts = flow.Parts{
		Seat:    seat,
		Store:   store.Open(store.Config{}),
		Engines: s.server.engines.For(visitor),
		Time:    s.server.clock,
	}

	err := s.playFace(p)
	if errors.Is(err, errHostLeft) {
		farewell := phrase.HostHasLeft(seat.Look())
		return ending{status: succeeded, message: strings.Join(farewell, "\n") + "\n"}
	}

	last := endingOf(err)
	last.message += howToRejoin(visitor)
	return last
}
