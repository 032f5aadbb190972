package server

import (
	"time"

	"tictactoe/internal/room"
)

// keepHeartbeat notes that the server lives, for as long as it does. A server
// that is killed has then charged each running clock until the last note, though
// it wrote no room for that.
func (s *Server) keepHeartbeat() {
	s.eachHeartbeat(func() {
		if s.hub.HasRunningClock() {
			s.storage.Heartbeat(s.clock.Now())
		}
	})
}

// eachHeartbeat returns when the server stops.
func (s *Server) eachHeartbeat(beat func()) {
	ticker := time.NewTicker(room.HeartbeatInterval)
	defer ticker.Stop()

	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
			beat()
		}
	}
}
