package server

import (
	"cmp"
	"context"
	"errors"
	"io"
	"time"

	"charm.land/ssh"
	"github.com/spf13/pflag"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/player"
	"tictactoe/rules"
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
	player player.Player
	pty    *ssh.Pty
	in     *meteredInput
	out    io.Writer
}

func (s *Server) serveSession(session ssh.Session) {
	s.sessions.RLock()
	defer s.sessions.RUnlock()
	ctx, _ := session.Context().(channelContext)
	limits, began := s.config.Limits, time.Now()
	v := &visit{
		channel: ctx.channel, player: player.Player{Env: session.Environ()},
		in:  newMeteredInput(session, ctx.channel, limits.Idle),
		out: &watchedOutput{sink: session, conn: ctx.channel.conn, limit: limits.Write},
	}
	v.unused.Stop()
	defer v.in.idle.Stop()
	if pty, _, ok := session.Pty(); ok {
		v.pty, v.player.Env = &pty, append(v.player.Env, "TERM="+pty.Term)
	}

	// A room's name, a code and a token are all secrets, so the command is never logged.
	log := s.config.Log.With("address", v.conn.address, "user", label(session.User()), "key", session.PublicKey() != nil)
	log.Info("session started", "pty", v.pty != nil)
	v.conn.share.Pay(v.life, sessionCost)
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
	p, visitor, saves := &v.player, s.visitor(session, args.token), s.storage.storeOf(ownerOf(session), v.conn.address)
	p.Game, p.Look, p.Parts, visitor.History = args.Game, args.Look, flow.Parts{Store: saves, Visitor: visitor, Puzzles: args.puzzles}, saves
	p.Parts.Engines = s.engines.PaidBy(s.searches.Of(v.conn.address))
	visitor.Arrive()
	defer func() {
		_ = saves.Flush(context.Background()) // before the room can archive a later state of a game
		visitor.Close()
		s.storage.closeStore(saves)
	}()
	if err = p.Prepare(v.life); err == nil && args.room != "" {
		p.Parts.Seat, err = visitor.Enter(args.room, args.Terms(rules.Standard()))
	}
	switch {
	case err != nil:
	case args.review:
		err = v.review()
	case v.pty == nil:
		err = p.PlayLines(v.life, player.Lines{In: v.in, Out: paidOutput{v}, Typist: player.ScriptWithSettings})
	case p.Plain || p.Env.Dumb():
		err = p.PlayLines(v.life, player.Lines{In: cook(v), Out: paidOutput{v}, CanClear: true})
	default:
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

// review prints a review of the visitor's latest game.
func (v *visit) review() error {
	parts := v.player.Parts
	games, _ := parts.Store.Games(v.life)
	if len(games) == 0 {
		return errors.New("you have no saved games; they are kept for visitors who come with a key")
	}
	review, err := parts.Engines.Finish(v.life, games[0].NewReview())
	if err != nil {
		return err
	}
	parts.Store.CollectPuzzles(review)
	_, err = io.WriteString(paidOutput{v}, plain.Review(review))
	return err
}

// wayBack tells a player who leaves an unfinished game how to return.
func (v *visit) wayBack() string {
	seat := v.player.Parts.Visitor.Latest()
	if seat == nil || !seat.Held() {
		return ""
	}
	look := seat.Look()
	return "Your seat is kept. To come back:\n" + cmp.Or(phrase.Rejoin(look), phrase.Invitation(look)) + "\n"
}
