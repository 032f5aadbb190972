package server

import (
	"context"
	"errors"
	"io"
	"time"

	"charm.land/ssh"
	"github.com/spf13/pflag"

	"tictactoe/internal/phrase"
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
	// hadFullScreen is set once the full-screen game has begun.
	hadFullScreen bool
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

// stderr returns a writer to the client's standard error.
func (s *session) stderr() io.Writer {
	return &timedOutput{sink: s.client.Stderr(), conn: s.conn, limit: s.server.config.Limits.Write}
}

// exit sends the client its last message and its exit status.
func (s *session) exit(e ending) {
	if e.message != "" {
		_, _ = io.WriteString(s.lastWords(), e.message)
	}

	deadline := time.AfterFunc(s.server.config.Limits.Write, s.conn.hangUp)
	defer deadline.Stop()
	_ = s.client.Exit(e.status)
}

// lastWords returns where the last message goes. A client copies standard error apart from
// the output, so there it could overtake the end of a full screen, and be wiped with that.
func (s *session) lastWords() io.Writer {
	if s.hadFullScreen {
		return s.out
	}
	return s.stderr()
}

// run does what the client's command asks for.
func (s *session) run() ending {
	if cause := context.Cause(s.ctx); cause != nil { // as when a key is banned between a channel and its command
		return endingOf(cause)
	}
	if s.server.invitation != nil {
		return s.runInvited()
	}

	args, err := parseArguments(s.client.Command())
	if errors.Is(err, pflag.ErrHelp) {
		return ending{status: succeeded, message: usage()}
	}
	if err != nil {
		return ending{status: misused, message: phrase.Sentence(err) + "\n" + s.howToGetHelp()}
	}

	if args.print.wanted() {
		return endingOf(s.print(args))
	}
	return s.visit(args)
}

// howToGetHelp stands in for the usage, which would bury what was wrong with a command.
func (s *session) howToGetHelp() string {
	return "For help, run: " + s.commandWith("--help") + "\n"
}

// commandWith returns what the client would type to come back with a flag.
func (s *session) commandWith(flag string) string {
	return "ssh " + s.server.destination(s.client.LocalAddr()) + " -- " + flag
}

// puzzlesCommand returns what the client would type for the puzzles, whose full screen needs a terminal.
func (s *session) puzzlesCommand() string {
	return "ssh -t " + s.server.destination(s.client.LocalAddr()) + " puzzles"
}
