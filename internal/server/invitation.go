package server

import (
	"sync"
	"time"

	"tictactoe/internal/room"
)

// invitation is a server that admits to one room, for as long as its host is in that.
type invitation struct {
	server   *Server
	room     *room.Hosted
	hostName string
	// accepting counts the goroutine that takes connections.
	accepting sync.WaitGroup

	// seating is held while somebody is let in, and guards friend.
	seating sync.Mutex
	// friend is whoever last took the other seat, or nil.
	friend *friend
}

// serve returns at once.
func (i *invitation) serve() {
	s := i.server
	s.invitation = i
	s.clock.Watch(s.ctx)
	go s.every(room.HeartbeatInterval, i.room.KeepTime)

	// It ends with the listener, and its error then only says so.
	i.accepting.Go(func() { _ = s.ssh.Serve(s.listener) })
}

// end stops listening, sends everybody away, and saves the game with its clock stopped.
func (i *invitation) end() {
	s := i.server
	_ = s.listener.Close()
	i.accepting.Wait()

	s.hub.Close()
	i.letResultBeSeen()
	s.endSessions(errHostLeft)
	i.room.Close()
}

// resultTime is how long the friend may look at a result, however soon the host leaves. In line mode that is at once.
const resultTime = 2 * time.Second

// letResultBeSeen waits for the rest of that time, or until everybody has gone.
func (i *invitation) letResultBeSeen() {
	since, hasResult := i.room.SinceResult()
	if !hasResult || since >= resultTime {
		return
	}

	gone := make(chan struct{})
	go func() {
		i.server.sessions.Lock()
		defer i.server.sessions.Unlock()
		close(gone)
	}()

	select {
	case <-gone:
	case <-time.After(resultTime - since):
	}
}
