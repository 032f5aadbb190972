package server

import (
	"context"
	"encoding/binary"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/pace"
)

// connection is a client's TCP connection, which is counted until it is closed.
type connection struct {
	net.Conn
	counter *connectionCounter
	// address is what its limits are counted by, and share is that address's.
	address string
	share   pace.Share
	// stopwatch times the work that is charged to the share.
	stopwatch func() (stop func() time.Duration)

	// ctx ends, and each of the connection's sessions with it, when it is closed or dismissed.
	ctx context.Context
	end context.CancelCauseFunc

	// login is nil for a guest, and until a key has logged in.
	login atomic.Pointer[keyLogin]
	// showedBannedKey is used only while logging in.
	showedBannedKey bool

	startKeepAlive sync.Once

	// closed is closed by the counter, once the connection is.
	closed chan struct{}

	// The counter's lock guards these.
	sessions int
	// sessionDeadline runs while there is no session, and hangs up.
	sessionDeadline *time.Timer
}

// connectionKey finds the connection in the library's context.
type connectionKey struct{}

func connectionOf(ctx ssh.Context) *connection {
	conn, _ := ctx.Value(connectionKey{}).(*connection)
	return conn
}

// admit lets a new connection in, or refuses it and returns nil.
func (s *Server) admit(ctx ssh.Context, socket net.Conn) net.Conn {
	address := clientAddress(socket.RemoteAddr())
	conn := &connection{
		Conn:      socket,
		counter:   s.connections,
		address:   address,
		share:     s.shares.Of(address),
		stopwatch: s.config.stopwatch,
	}
	conn.ctx, conn.end = context.WithCancelCause(s.ctx)

	if err := s.connections.add(conn); err != nil {
		conn.end(err)
		s.config.Log.Warn("connection refused", "address", address, "reason", err)
		refuse(socket, err)
		return nil
	}

	ctx.SetValue(connectionKey{}, conn)
	return conn
}

// measure does some work, and returns what is to be charged for it.
func (c *connection) measure(work func()) time.Duration {
	stop := c.stopwatch()
	work()
	return stop()
}

func (c *connection) Close() error {
	c.end(errHungUp)
	c.counter.remove(c)
	return c.Conn.Close()
}

// hangUp closes the connection, which ends its sessions and unblocks their writes.
func (c *connection) hangUp() { _ = c.Close() }

// dismiss ends the connection's sessions, which tell the client why, and hangs up when they have had time to.
func (c *connection) dismiss(reason error) {
	c.end(reason)
	time.AfterFunc(shutdownGrace, c.hangUp)
}

// keepAlive has a client that has vanished without closing hung up on, until the context
// ends. It returns at once, and keeps no goroutine waiting between its questions.
func (c *connection) keepAlive(ctx context.Context, sshConn gossh.Conn, interval time.Duration) {
	pause, release := context.WithTimeout(ctx, interval)
	context.AfterFunc(pause, func() {
		release()
		if ctx.Err() == nil && c.answersWithin(sshConn, interval/2) {
			c.keepAlive(ctx, sshConn, interval)
		}
	})
}

// answersWithin asks for a sign of life, and hangs up if none comes in time.
// Any answer will do: OpenSSH refuses the request.
func (c *connection) answersWithin(sshConn gossh.Conn, limit time.Duration) bool {
	deadline := time.AfterFunc(limit, c.hangUp)
	defer deadline.Stop()

	_, _, err := sshConn.SendRequest("keepalive@openssh.com", true, nil)
	return err == nil
}

// refuse tells a client why it is not let in, without the cost of a key
// exchange: RFC 4253 allows a disconnect message in the clear, and ssh prints it.
func refuse(socket net.Conn, reason error) {
	const (
		versionLine      = "SSH-2.0-tictactoe\r\n"
		timeLimit        = time.Second
		maxGreetingBytes = 64 << 10
	)

	_ = socket.SetDeadline(time.Now().Add(timeLimit))
	_, _ = socket.Write(append([]byte(versionLine), disconnectPacket(reason.Error())...))

	// Closing with the client's greeting unread would reset the connection, and lose the message.
	_, _ = io.CopyN(io.Discard, socket, maxGreetingBytes)
}

// disconnectMessage is SSH_MSG_DISCONNECT, which the SSH library does not export.
type disconnectMessage struct {
	Reason   uint32 `sshtype:"1"`
	Message  string
	Language string
}

// disconnectPacket returns an unencrypted packet, as RFC 4253 lays it out in section 6.
func disconnectPacket(message string) []byte {
	const (
		tooManyConnections = 12
		// headerBytes is for the lengths of the packet and of its padding.
		headerBytes = 4 + 1
		blockBytes  = 8
	)
	payload := gossh.Marshal(disconnectMessage{Reason: tooManyConnections, Message: message})

	// The padding fills the last block. A further block keeps it above the minimum of four bytes.
	padding := 2*blockBytes - (headerBytes+len(payload))%blockBytes
	body := slices.Concat([]byte{byte(padding)}, payload, make([]byte, padding))

	length := binary.BigEndian.AppendUint32(nil, uint32(len(body)))
	return append(length, body...)
}
