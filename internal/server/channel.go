package server

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

var errHungUp = errors.New("the client hung up")

// channel stands between a client's session and the SSH library. It bounds the
// requests that the library would store, and keeps window changes to itself,
// since the library's own copy of the size is written without a lock.
type channel struct {
	gossh.NewChannel
	conn *connection
	// life ends when the session must: its cause is what the player is told.
	life context.Context
	end  context.CancelCauseFunc
	// window is the latest change of size, if any; resized says that there is a new one.
	window  atomic.Pointer[tea.WindowSizeMsg]
	resized chan struct{}
	// unused closes a channel that starts no session.
	unused *time.Timer
}

// channelContext carries a channel to the session's handler. The library's own
// context is shared by all the sessions of a connection.
type channelContext struct {
	ssh.Context
	channel *channel
}

func (s *Server) openChannel(server *ssh.Server, conn *gossh.ServerConn, request gossh.NewChannel, ctx ssh.Context) {
	c, _ := ctx.Value(connectionKey{}).(*connection)
	if err := s.gate.startSession(c); err != nil {
		_ = request.Reject(gossh.ResourceShortage, err.Error())
		return
	}
	defer s.gate.endSession(c)
	c.probing.Do(func() { go c.keepAlive(ctx, conn, s.config.Limits.KeepAlive) })

	ch := &channel{NewChannel: request, conn: c, resized: make(chan struct{}, 1), unused: time.AfterFunc(s.config.Limits.Handshake, c.hangUp)}
	defer ch.unused.Stop()
	// The channel can close while its connection stays, as with ControlMaster.
	ch.life, ch.end = context.WithCancelCause(s.life)
	defer ch.end(errHungUp)
	ssh.DefaultSessionHandler(server, conn, ch, channelContext{ctx, ch})
}

// Accept is called by the library, which then reads only the screened requests.
func (ch *channel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := ch.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	screened := make(chan *gossh.Request)
	go func() {
		defer close(screened)
		passed := 0
		for request := range requests {
			switch {
			case request.Type == "window-change" && len(request.Payload) >= 8:
				size := fitWindow(int(binary.BigEndian.Uint32(request.Payload)), int(binary.BigEndian.Uint32(request.Payload[4:])))
				ch.window.Store(&size)
				select {
				case ch.resized <- struct{}{}:
				default:
				}
				_ = request.Reply(true, nil)
			case slices.Contains([]string{"pty-req", "env", "shell", "exec"}, request.Type) &&
				passed < maxRequests && len(request.Payload) <= maxRequestBytes:
				passed++
				screened <- request
			default:
				_ = request.Reply(false, nil)
			}
		}
	}()
	return accepted, screened, nil
}

// size returns the window's latest size, given the one that came with the pty.
func (ch *channel) size(first ssh.Window) tea.WindowSizeMsg {
	if latest := ch.window.Load(); latest != nil {
		return *latest
	}
	return fitWindow(first.Width, first.Height)
}

func fitWindow(width, height int) tea.WindowSizeMsg {
	if width <= 0 || height <= 0 {
		return tea.WindowSizeMsg{Width: usualWidth, Height: usualHeight}
	}
	return tea.WindowSizeMsg{Width: min(width, maxWidth), Height: min(height, maxHeight)}
}
