package server

import (
	"tictactoe/internal/ladder"
	"tictactoe/internal/room"
)

// openLadder has a hub rate its games. The names must be open, and the rooms not yet restored.
func (s *storage) openLadder(hub *room.Hub) {
	file, rows := openLog[ladder.Row](s, ladder.LogName)
	ratings := ladder.New(s.names, file, rows)

	s.files.add(ratings.Entries())
	hub.KeepLadder(ratings, s.quotaOf)
}
