package server

import (
	"time"

	"tictactoe/internal/room"
)

// keepHeartbeat notes that the server lives, for as long as it does. A server
// that is killed has then charged each running clock until the last note, though
// it wrote no room for that.
func (s *Server) keepHeartbeat() {
	s.every(room.HeartbeatInterval, func() {
		if s.hub.HasRunningClock() {
			s.storage.Heartbeat(s.clock.Now())
		}
	})
}

// every does a job at each interval, and returns when the server stops.
func (s *Server) every(interval time.Duration, job func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()

	for {
		select {
		case <-s.ctx.Done():
			return
		case <-ticker.C:
			job()
		}
	}
}
