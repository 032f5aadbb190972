package server

import (
	"errors"
	"io"
	"maps"
	"net"
	"slices"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

var (
	errServerFull   = errors.New("the server is full; try again later")
	errAddressFull  = errors.New("too many connections from your address; close one first")
	errManySessions = errors.New("too many sessions on one connection")
)

// gate counts connections. A connection's second session and each further one
// counts as another, so that sharing a connection gets round no limit.
type gate struct {
	limits Limits

	mu        sync.Mutex
	total     int
	byAddress map[string]int
	open      map[*connection]struct{}
}

func newGate(limits Limits) *gate {
	return &gate{limits: limits, byAddress: map[string]int{}, open: map[*connection]struct{}{}}
}

func (g *gate) enter(c *connection) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if err := g.take(c.address); err != nil {
		return err
	}
	g.open[c] = struct{}{}
	c.unused = time.AfterFunc(g.limits.Handshake, c.hangUp)
	return nil
}

func (g *gate) leave(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if _, open := g.open[c]; open {
		delete(g.open, c)
		c.unused.Stop()
		g.release(c.address)
	}
}

func (g *gate) startSession(c *connection) error {
	g.mu.Lock()
	defer g.mu.Unlock()
	if c.sessions >= sessionsPerConnection {
		return errManySessions
	}
	if c.sessions > 0 {
		if err := g.take(c.address); err != nil {
			return err
		}
	}
	c.sessions++
	c.unused.Stop()
	return nil
}

func (g *gate) endSession(c *connection) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if c.sessions--; c.sessions > 0 {
		g.release(c.address)
	} else if _, open := g.open[c]; open {
		c.unused.Reset(g.limits.Handshake)
	}
}

func (g *gate) take(address string) error {
	switch {
	case g.byAddress[address] >= g.limits.PerAddress:
		return errAddressFull
	case g.total >= g.limits.Connections:
		return errServerFull
	}
	g.total++
	g.byAddress[address]++
	return nil
}

func (g *gate) release(address string) {
	g.total--
	if g.byAddress[address]--; g.byAddress[address] == 0 {
		delete(g.byAddress, address)
	}
}

func (g *gate) closeAll() {
	g.mu.Lock()
	open := slices.Collect(maps.Keys(g.open))
	g.mu.Unlock()
	for _, c := range open {
		c.hangUp()
	}
}

// turnAway tells a client why it is refused, without the cost of a key
// exchange: RFC 4253 allows a disconnect message in the clear, and ssh prints it.
func turnAway(conn net.Conn, why error) {
	const tooManyConnections, block, linger, greeting = 12, 8, time.Second, 64 << 10
	payload := gossh.Marshal(struct {
		Reason            uint32 `sshtype:"1"`
		Message, Language string
	}{Reason: tooManyConnections, Message: why.Error()})
	padding := 2*block - (len(payload)+5)%block
	packet := gossh.Marshal(struct{ Body []byte }{slices.Concat([]byte{byte(padding)}, payload, make([]byte, padding))})

	_ = conn.SetDeadline(time.Now().Add(linger))
	_, _ = conn.Write(append([]byte("SSH-2.0-tictactoe\r\n"), packet...))
	// Closing with the client's greeting unread would reset the connection, and lose the message.
	_, _ = io.CopyN(io.Discard, conn, greeting)
}
