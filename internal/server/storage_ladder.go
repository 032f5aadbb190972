package server

import (
	"context"

	"tictactoe/internal/ladder"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
)

// openLadder has a hub rate its games. The names must be open, and the rooms not yet restored.
func (s *storage) openLadder(hub *room.Hub) {
	file, rows := openLog[ladder.Row](s, ladder.LogName)
	s.ladderLog = file
	ratings := ladder.New(s.names, file, rows)

	s.files.add(ratings.Entries())
	hub.KeepLadder(ratings, s.quotaOf)
}

// Delete forgets a room, without waiting for the disk. Its file stays while the ladder is being
// written, so that a crash finds its result in the one or the other.
func (s *storage) Delete(id store.ID) {
	s.background.Go(func() {
		_ = s.ladderLog.Flush(context.Background()) // a failure is logged, and tried again
		s.Rooms.Delete(id)
	})
}
