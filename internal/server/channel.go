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
	window window
	// requests is nil until the channel is accepted.
	requests <-chan *gossh.Request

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
	conn := connectionOf(ctx)
	if cause := context.Cause(conn.ctx); isUnwelcome(cause) {
		_ = request.Reject(gossh.Prohibited, cause.Error())
		return
	}
	if err := s.connections.addSession(conn); err != nil {
		_ = request.Reject(gossh.ResourceShortage, err.Error())
		return
	}
	defer s.connections.removeSession(conn)

	limits := s.config.Limits
	conn.startKeepAlive.Do(func() { conn.keepAlive(ctx, sshConn, limits.KeepAlive) })

	startDeadline := time.AfterFunc(limits.Handshake, conn.hangUp)
	defer startDeadline.Stop()

	// The channel can close while its connection stays, as with ControlMaster, so it has a context of its own.
	channelCtx, end := context.WithCancelCause(conn.ctx)
	defer end(errHungUp)

	ch := &channel{
		NewChannel:    request,
		conn:          conn,
		ctx:           channelCtx,
		end:           end,
		startDeadline: startDeadline,
	}
	ssh.DefaultSessionHandler(srv, sshConn, ch, channelContext{Context: ctx, channel: ch})

	// The library has started the session, if there is to be one, and needs no more requests.
	if ch.requests != nil {
		for request := range ch.requests {
			ch.answer(request)
		}
	}
}

// Accept is called by the library, which then reads only the requests that pass the filter.
func (ch *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := ch.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	ch.requests = requests

	passed := make(chan *gossh.Request)
	go ch.filterRequests(passed)
	return accepted, passed, nil
}

// filterRequests passes on the few requests that set a session up, as far as the one that starts it.
func (ch *channel) filterRequests(passed chan<- *gossh.Request) {
	defer close(passed)

	count := 0
	for request := range ch.requests {
		withinLimits := count < maxRequests && len(request.Payload) <= maxRequestBytes
		if !setsUpSession(request) || !withinLimits {
			ch.answer(request)
			continue
		}

		count++
		passed <- request
		if startsSession(request) {
			return
		}
	}
}

// answer takes a window change, and refuses all else.
func (ch *channel) answer(request *gossh.Request) {
	ok := request.Type == "window-change" && ch.window.change(request.Payload)
	_ = request.Reply(ok, nil)
}

func setsUpSession(request *gossh.Request) bool {
	return request.Type == "pty-req" || request.Type == "env" || startsSession(request)
}

func startsSession(request *gossh.Request) bool {
	return request.Type == "shell" || request.Type == "exec"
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
