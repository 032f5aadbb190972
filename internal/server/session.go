package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"charm.land/ssh"
	"github.com/spf13/pflag"

	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/terminal"
)

// Exit statuses, as the local program has them.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// visit is one running session.
type visit struct {
	*channel
	args    arguments
	visitor *room.Visitor
	// seat is the room that the command named, if any.
	seat *room.Seat
	// resumed is the saved game that the command asked for, if any.
	resumed *store.Game
	saves   *store.Store
	env     terminal.Env
	pty     *ssh.Pty
	in      *meteredInput
	out     io.Writer
}

func (s *Server) serveSession(session ssh.Session) {
	s.sessions.RLock()
	defer s.sessions.RUnlock()
	ctx, _ := session.Context().(channelContext)
	limits, began := s.config.Limits, time.Now()
	v := &visit{
		channel: ctx.channel, env: session.Environ(),
		in:  newMeteredInput(session, ctx.channel, limits.Idle),
		out: &watchedOutput{sink: session, conn: ctx.channel.conn, limit: limits.Write},
	}
	v.unused.Stop()
	defer v.in.idle.Stop()
	if pty, _, ok := session.Pty(); ok {
		v.pty, v.env = &pty, append(v.env, "TERM="+pty.Term)
	}

	// A room's name, a code and a token are all secrets, so the command is never logged.
	log := s.config.Log.With("address", v.conn.address, "user", label(session.User()), "key", session.PublicKey() != nil)
	log.Info("session started", "pty", v.pty != nil)
	status, goodbye := s.run(session, v)
	if goodbye != "" {
		_, _ = io.WriteString(&watchedOutput{sink: session.Stderr(), conn: v.conn, limit: limits.Write}, goodbye)
	}
	watchdog := time.AfterFunc(limits.Write, v.conn.hangUp)
	defer watchdog.Stop()
	_ = session.Exit(status)
	log.Info("session ended", "status", status, "seconds", int(time.Since(began).Seconds()), "cause", context.Cause(v.life))
	v.end(errHungUp)
}

// run plays, and returns the exit status and the last words for the client.
func (s *Server) run(session ssh.Session, v *visit) (status int, goodbye string) {
	args, usage, err := parseArguments(session.Command())
	switch {
	case errors.Is(err, pflag.ErrHelp):
		return succeeded, usage
	case err != nil:
		return misused, phrase.Sentence(err) + "\n\n" + usage
	}
	v.args, v.visitor = args, s.visitor(session, args.token)
	v.visitor.LineMode = v.pty == nil || v.env.Dumb() || args.Plain
	v.saves = s.storage.storeOf(ownerOf(session), v.conn.address)
	defer s.storage.closeStore(v.saves)
	if args.Resume {
		games, _ := v.saves.Games(v.life)
		game, err := v.saves.ResumeLatest(games)
		if err != nil {
			return failed, phrase.Sentence(err) + "\n"
		}
		v.resumed = &game
	}
	if args.room != "" {
		if v.seat, err = v.visitor.Enter(args.room, args.roomVariant()); err != nil {
			return failed, phrase.Sentence(err) + "\n"
		}
		defer v.seat.Drop()
	}

	if v.visitor.LineMode {
		err = s.playLines(v)
	} else {
		err = s.playScreen(v)
	}
	if err == nil {
		return succeeded, v.wayBack()
	}
	if _, blameless := errors.AsType[farewell](err); !blameless {
		status = failed
	}
	return status, phrase.Sentence(err) + "\n" + v.wayBack()
}

// wayBack tells a player who leaves an unfinished game how to return.
func (v *visit) wayBack() string {
	seat := v.visitor.Latest()
	if seat == nil || !seat.Held() {
		return ""
	}
	return "Your seat is kept. To come back:\n" + cmp.Or(seat.Rejoin(), seat.Invitation()) + "\n"
}

func (s *Server) playLines(v *visit) error {
	console := plain.Console{In: v.in, Out: v.out}
	if v.pty != nil {
		console.In = cook(v)
		console.Clear = !v.env.Dumb() && !v.args.NoClear
	}
	if v.seat != nil {
		return plain.Play(v.life, console, plain.Shared{Seat: v.seat})
	}
	game, saves := v.args.LineGame(v.resumed), v.saves
	if v.pty == nil {
		saves = nil // a script's games are not the player's history
	}
	return plain.Play(v.life, console, plain.NewLocal(game, s.engines, saves))
}
