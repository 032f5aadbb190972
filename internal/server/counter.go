package server

import (
	"errors"
	"maps"
	"slices"
	"sync"
	"time"
)

var (
	errServerFull   = errors.New("the server is full; try again later")
	errAddressFull  = errors.New("too many connections from your address; close one first")
	errManySessions = errors.New("too many sessions on one connection")
)

// connectionCounter keeps connections within the limits. A connection takes one
// slot, and each of its sessions but the first takes another, so that sharing a
// connection gets round no limit.
type connectionCounter struct {
	limits Limits

	mu             sync.Mutex
	slots          int
	slotsByAddress map[string]int
	open           map[*connection]bool
}

func newConnectionCounter(limits Limits) *connectionCounter {
	return &connectionCounter{
		limits:         limits,
		slotsByAddress: map[string]int{},
		open:           map[*connection]bool{},
	}
}

// add counts a new connection, or says why there is no slot for it.
func (c *connectionCounter) add(conn *connection) error {
	c.mu.Lock()
	defer c.mu.Unlock()

	if err := c.takeSlot(conn.address); err != nil {
		return err
	}
	c.open[conn] = true
	conn.closed = make(chan struct{})
	conn.sessionDeadline = time.AfterFunc(c.limits.Handshake, conn.hangUp)
	return nil
}

// remove may be called more than once for a connection.
func (c *connectionCounter) remove(conn *connection) {
	c.mu.Lock()
	defer c.mu.Unlock()

	if !c.open[conn] {
		return
	}
	delete(c.open, conn)
	close(conn.closed)
	conn.sessionDeadline.Stop()
	c.freeSlot(conn.address)
}

// addSession counts a connection's new session, or says why it may not have one.
func (c *connectionCounter) addSession(conn *connection) error {
	c.mu.Lock()
	defer c.mu.Unlock()

	if conn.sessions >= sessionsPerConnection {
		return errManySessions
	}
	if conn.sessions > 0 {
		if err := c.takeSlot(conn.address); err != nil {
			return err
		}
	}

	conn.sessions++
	conn.sessionDeadline.Stop()
	return nil
}

func (c *connectionCounter) removeSession(conn *connection) {
	c.mu.Lock()
	defer c.mu.Unlock()

	conn.sessions--
	if conn.sessions > 0 {
		c.freeSlot(conn.address)
	} else if c.open[conn] {
		conn.sessionDeadline.Reset(c.limits.Handshake)
	}
}

// takeSlot needs the lock held.
func (c *connectionCounter) takeSlot(address string) error {
	if c.slotsByAddress[address] >= c.limits.PerAddress {
		return errAddressFull
	}
	if c.slots >= c.limits.Connections {
		return errServerFull
	}

	c.slots++
	c.slotsByAddress[address]++
	return nil
}

// freeSlot needs the lock held.
func (c *connectionCounter) freeSlot(address string) {
	c.slots--
	c.slotsByAddress[address]--
	if c.slotsByAddress[address] == 0 {
		delete(c.slotsByAddress, address)
	}
}

func (c *connectionCounter) all() []*connection {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Collect(maps.Keys(c.open))
}

func (c *connectionCounter) closeAll() {
	for _, conn := range c.all() {
		conn.hangUp()
	}
}

// awaitNone returns when the connections that are open have closed, or else after a time.
func (c *connectionCounter) awaitNone(longest time.Duration) {
	deadline := time.After(longest)
	for _, conn := range c.all() {
		select {
		case <-conn.closed:
		case <-deadline:
			return
		}
	}
}
