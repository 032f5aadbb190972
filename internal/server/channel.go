package server

import (
	"context"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// channel stands between a client's session and the SSH library. It bounds the
// requests that the library would store, and keeps window changes to itself,
// since the library's own copy of the size is written without a lock.
type channel struct {
	gossh.NewChannel
	conn   *connection
	window *window

	// ctx ends when the session must, and its cause is what the player is told.
	ctx context.Context
	end context.CancelCauseFunc
	// startDeadline hangs up if the channel starts no session.
	startDeadline *time.Timer
}

// channelContext carries a channel to the session's handler. The library's own
// context is shared by all the sessions of a connection.
type channelContext struct {
	ssh.Context
	channel *channel
}

// serveChannel answers a client's request for a channel, and returns when that has closed.
func (s *Server) serveChannel(srv *ssh.Server, sshConn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	conn, _ := ctx.Value(connectionKey{}).(*connection)
	if err := s.connections.addSession(conn); err != nil {
		_ = request.Reject(gossh.ResourceShortage, err.Error())
		return
	}
	defer s.connections.removeSession(conn)

	limits := s.config.Limits
	conn.startKeepAlive.Do(func() { go conn.keepAlive(ctx, sshConn, limits.KeepAlive) })

	startDeadline := time.AfterFunc(limits.Handshake, conn.hangUp)
	defer startDeadline.Stop()

	// The channel can close while its connection stays, as with ControlMaster, so it has a context of its own.
	channelCtx, end := context.WithCancelCause(s.ctx)
	defer end(errHungUp)

	ch := &channel{
		NewChannel:    request,
		conn:          conn,
		window:        newWindow(),
		ctx:           channelCtx,
		end:           end,
		startDeadline: startDeadline,
	}
	ssh.DefaultSessionHandler(srv, sshConn, ch, channelContext{Context: ctx, channel: ch})
}

// Accept is called by the library, which then reads only the requests that pass the filter.
func (ch *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := ch.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}

	passed := make(chan *gossh.Request)
	go ch.filterRequests(requests, passed)
	return accepted, passed, nil
}

// filterRequests passes on the few requests that set a session up, takes window
// changes itself, and refuses all else.
func (ch *channel) filterRequests(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	defer close(passed)

	count := 0
	for request := range requests {
		withinLimits := count < maxRequests && len(request.Payload) <= maxRequestBytes

		switch {
		case request.Type == "window-change":
			ok := ch.window.change(request.Payload)
			_ = request.Reply(ok, nil)
		case setsUpSession(request) && withinLimits:
			count++
			passed <- request
		default:
			_ = request.Reply(false, nil)
		}
	}
}

func setsUpSession(request *gossh.Request) bool {
	switch request.Type {
	case "pty-req", "env", "shell", "exec":
		return true
	}
	return false
}

// pay charges some work to the client's address, and waits if that is beyond its share.
func (ch *channel) pay(work time.Duration) { ch.conn.share.Pay(ch.ctx, work) }

// payFor does some work, and pays for the time that it took.
func (ch *channel) payFor(work func()) { ch.pay(ch.conn.measure(work)) }

// meter times line mode's work, and pays for it when that stops.
func (ch *channel) meter() (stop func()) {
	spent := ch.conn.stopwatch()
	return func() { ch.pay(spent()) }
}
