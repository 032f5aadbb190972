package server

import (
	"context"
	"errors"
	"io"
	"time"

	"charm.land/log/v2"
	"charm.land/ssh"
	"github.com/spf13/pflag"

	"tictactoe/internal/flow"
	"tictactoe/internal/names"
	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/player"
	"tictactoe/internal/room"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// session is a channel that runs a command.
type session struct {
	*channel
	server *Server
	// client is the library's side of the session. Read it through in, and write to it through out.
	client ssh.Session
	in     *meteredInput
	out    io.Writer
	// pty is nil if the client asked for none.
	pty *ssh.Pty
	// caughtUp is signalled when the terminal of a full screen reports its cursor.
	caughtUp chan struct{}
}

// serveSession runs a client's command, from its start to its exit status.
func (s *Server) serveSession(client ssh.Session) {
	s.sessions.RLock()
	defer s.sessions.RUnlock()
	began := time.Now()

	sess := s.newSession(client)
	defer sess.close()

	s.logOf(sess).Info("session started", "pty", sess.pty != nil)

	sess.pay(sessionCost)
	last := sess.run()
	sess.exit(last)

	seconds := int(time.Since(began).Seconds())
	s.logOf(sess).Info("session ended", "status", last.status, "seconds", seconds, "cause", context.Cause(sess.ctx))
}

// logOf returns a log that says whose a session is. It takes 5 KB, so it is not kept.
// A room's name, a code and a token are all secrets, so the command is never logged.
func (s *Server) logOf(sess *session) *log.Logger {
	return s.config.Log.With(
		"address", sess.conn.address,
		"user", names.Of(sess.client.User()).String(),
		"key", sess.client.PublicKey() != nil,
	)
}

// newSession starts a session on a client's channel. Close it.
func (s *Server) newSession(client ssh.Session) *session {
	ctx, _ := client.Context().(channelContext)
	ch := ctx.channel
	ch.startDeadline.Stop()

	limits := s.config.Limits
	pty, _, hasPty := client.Pty()
	sess := &session{
		channel: ch,
		server:  s,
		client:  client,
		in:      newMeteredInput(client, ch, hasPty, limits.Idle),
		out:     &timedOutput{sink: client, conn: ch.conn, limit: limits.Write},
	}
	if hasPty {
		sess.pty = &pty
	}
	return sess
}

func (s *session) close() {
	s.end(errHungUp)
	s.in.idleDeadline.Stop()
}

// exit sends the client its last message and its exit status.
func (s *session) exit(e ending) {
	limit := s.server.config.Limits.Write
	if e.message != "" {
		stderr := &timedOutput{sink: s.client.Stderr(), conn: s.conn, limit: limit}
		_, _ = io.WriteString(stderr, e.message)
	}

	deadline := time.AfterFunc(limit, s.conn.hangUp)
	defer deadline.Stop()
	_ = s.client.Exit(e.status)
}

// run does what the client's command asks for.
func (s *session) run() ending {
	args, err := parseArguments(s.client.Command())
	if errors.Is(err, pflag.ErrHelp) {
		return ending{status: succeeded, message: usage()}
	}
	if err != nil {
		return ending{status: misused, message: phrase.Sentence(err) + "\n" + s.howToGetHelp()}
	}

	p := s.openPlayer(args)
	defer s.closePlayer(p)

	last := endingOf(s.play(p, args))
	last.message += howToRejoin(p.Parts.Visitor)
	return last
}

// openPlayer connects a player to their store, the rooms and the engines. Call closePlayer.
func (s *session) openPlayer(args *arguments) *player.Player {
	address := s.conn.address
	saves := s.server.storage.storeOf(keyOwner(s.client), address)
	engines := s.server.engines.PaidBy(s.server.searchShares.Of(address))

	visitor := s.server.newVisitor(s.client, args.token)
	visitor.History = saves
	visitor.Arrive()
	s.server.storage.watch() // their name may be new

	return &player.Player{
		Game: args.Game,
		Look: args.Look,
		Env:  s.environment(),
		Parts: flow.Parts{
			Engines: engines,
			Store:   saves,
			Visitor: visitor,
			Time:    s.server.clock,
			Puzzles: args.puzzles,
		},
	}
}

func (s *session) closePlayer(p *player.Player) {
	// Once the visitor has left, a room may archive a later state of a game. An
	// earlier state must not be written after that.
	_ = p.Parts.Store.Flush(context.Background())
	p.Parts.Visitor.Close()
	s.server.storage.closeStore(p.Parts.Store)
}

// environment returns the client's variables, with the TERM of its pty.
func (s *session) environment() terminal.Env {
	env := s.client.Environ()
	if s.pty != nil {
		env = append(env, "TERM="+s.pty.Term)
	}
	return env
}

// play enters the room that was named, if any, and runs the face that suits the client.
func (s *session) play(p *player.Player, args *arguments) error {
	if err := p.Prepare(s.ctx); err != nil {
		return err
	}

	if args.room != "" {
		seat, err := p.Parts.Visitor.Enter(args.room, args.Terms(rules.Standard()))
		if err != nil {
			return err
		}
		p.Parts.Seat = seat
	}

	out := paidOutput{sink: s.out, channel: s.channel}
	switch {
	case args.review:
		return printLatestReview(s.ctx, out, p.Parts)
	case s.pty == nil:
		return p.PlayLines(s.ctx, player.Lines{In: s.in, Out: out, Typist: player.ScriptWithSettings, Meter: s.meter})
	case p.Plain || p.Env.Dumb():
		return p.PlayLines(s.ctx, player.Lines{In: s.editedLines(), Out: out, CanClear: true, Meter: s.meter})
	}
	return s.playScreen(p)
}

// printLatestReview reviews a player's latest game, and keeps their mistakes in it as puzzles.
func printLatestReview(ctx context.Context, out io.Writer, parts flow.Parts) error {
	games, _ := parts.Store.Games(ctx)
	if len(games) == 0 {
		return errors.New("you have no saved games; they are kept for visitors who come with a key")
	}

	review, err := parts.Engines.For(parts.Visitor).Finish(ctx, games[0].NewReview())
	if err != nil {
		return err
	}
	parts.Store.CollectPuzzles(review)

	_, err = io.WriteString(out, plain.Review(review))
	return err
}

// howToRejoin tells a visitor who leaves an unfinished game how to return. It is empty for any other.
func howToRejoin(visitor *room.Visitor) string {
	seat := visitor.Latest()
	if seat == nil || !seat.Held() {
		return ""
	}

	snapshot := seat.Look()
	command := phrase.Rejoin(snapshot)
	if command == "" { // a key needs no token, so the invitation will do
		command = phrase.Invitation(snapshot)
	}
	return "Your seat is kept. To come back:\n" + command + "\n"
}

// howToGetHelp stands in for the usage, which would bury what was wrong with a command.
func (s *session) howToGetHelp() string {
	return "For help, run: ssh " + s.server.destination(s.client.LocalAddr()) + " -- --help\n"
}
