package server

import (
	"context"
	"net"
	"sync"
	"time"

	"tictactoe/internal/pace"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

// connection is a client's TCP connection, counted by the gate until it is closed.
type connection struct {
	net.Conn
	gate    *gate
	address string
	share   pace.Share
	probing sync.Once

	// The gate's lock guards these. unused closes a connection that has no session.
	sessions int
	unused   *time.Timer
}

type connectionKey struct{}

// admit lets a new connection in, or turns it away and returns nil.
func (s *Server) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	c := &connection{Conn: conn, gate: s.gate, address: clientAddress(conn.RemoteAddr())}
	c.share = s.shares.Of(c.address)
	if err := s.gate.enter(c); err != nil {
		s.config.Log.Warn("connection refused", "address", c.address, "reason", err)
		turnAway(conn, err)
		return nil
	}
	ctx.SetValue(connectionKey{}, c)
	return c
}

func (c *connection) Close() error {
	c.gate.leave(c)
	return c.Conn.Close()
}

// hangUp closes the connection, which ends its sessions and unblocks their writes.
func (c *connection) hangUp() { _ = c.Close() }

// keepAlive hangs up on a client that has vanished without closing. Any answer
// will do: OpenSSH refuses the request.
func (c *connection) keepAlive(ctx context.Context, conn gossh.Conn, interval time.Duration) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticker.C:
		}
		deadline := time.AfterFunc(interval/2, c.hangUp)
		_, _, err := conn.SendRequest("keepalive@openssh.com", true, nil)
		if deadline.Stop(); err != nil {
			return
		}
	}
}
