package server

import (
	"context"
	"os"
	"path/filepath"
	"sync"

	"charm.land/log/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// storage is what the server keeps on disk: the rooms, and a folder for each key.
// Its exported methods are for the hub.
type storage struct {
	*store.Rooms
	playersDir string
	files      *fileCounter
	shares     *pace.Shares
	log        *log.Logger
	// background counts the writing that close waits for.
	background sync.WaitGroup

	mu sync.Mutex
	// checking is set while the outcome of saving rooms is awaited, and failing if the last was bad.
	checking bool
	failing  bool
}

func openStorage(config Config, shares *pace.Shares) *storage {
	playersDir := filepath.Join(config.DataDir, "players")
	removeEmptyFolders(playersDir)

	return &storage{
		Rooms:      store.OpenRooms(config.DataDir),
		playersDir: playersDir,
		files:      newFileCounter(playersDir, config.Limits.Files),
		shares:     shares,
		log:        config.Log,
	}
}

func removeEmptyFolders(playersDir string) {
	folders, _ := os.ReadDir(playersDir)
	for _, folder := range folders {
		store.RemoveIfEmpty(filepath.Join(playersDir, folder.Name()))
	}
}

// claimRooms takes over the rooms of the last server in this folder. If that one
// still runs they stay its own, and this one keeps rooms in memory.
func (s *storage) claimRooms() []store.Room {
	if !s.Claim() {
		s.log.Warn("another server uses this data folder, so rooms will not outlive this one; " +
			"give it a --data-dir of its own")
		s.Rooms = store.OpenRooms("")
	}

	rooms, problems := s.All()
	for _, problem := range problems {
		s.log.Warn("a room cannot be read", "reason", problem)
	}
	return rooms
}

// storeOf opens the folder of a key, or else a store that lasts for the session.
// The address pays for it.
func (s *storage) storeOf(owner room.Identity, address string) *store.Store {
	if !owner.IsKey() {
		return store.Open(store.Config{MaxGames: gamesPerGuest})
	}

	return store.Open(store.Config{
		Dir:      filepath.Join(s.playersDir, string(owner)),
		MaxGames: gamesPerPlayer,
		Quota:    quota{files: s.files, address: address},
		Share:    s.shares.Of(address),
	})
}

func (s *storage) closeStore(saves *store.Store) {
	if err := saves.Close(); err != nil {
		s.log.Warn("a player's game was not saved", "reason", store.Cause(err))
	}
}

// Save keeps a room, without waiting for the disk.
func (s *storage) Save(r store.Room) {
	s.Rooms.Save(r)

	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.checking {
		s.checking = true
		s.background.Go(s.checkRoomsSaved)
	}
}

// checkRoomsSaved waits for the rooms to be written. Of a run of failures it logs the first.
func (s *storage) checkRoomsSaved() {
	err := s.Flush(context.Background())

	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil && !s.failing {
		s.log.Warn("rooms are not being saved", "reason", store.Cause(err))
	}
	s.checking = false
	s.failing = err != nil
}

// Finished logs a result, but not the room's name, which is a secret.
func (s *storage) Finished(r store.Room) {
	round := r.Round
	names := [2]string{r.Seats[0].Name, r.Seats[1].Name}

	s.log.Info("game ended",
		"game", phrase.Terms(round.Terms()),
		"o", names[round.Seat(rules.O)],
		"x", names[round.Seat(rules.X)],
		"result", phrase.Status(round),
		"moves", round.Game.Len(),
		"how", phrase.Ending(round, names),
	)
}

// Archive saves a game for a player with a key, without waiting for the disk.
func (s *storage) Archive(owner room.Identity, address string, game store.Game) {
	s.background.Go(func() {
		saves := s.storeOf(owner, address)
		saves.Save(game)
		s.closeStore(saves)
	})
}

// close waits until all is written.
func (s *storage) close() {
	s.background.Wait()
	if err := s.Close(); err != nil {
		s.log.Warn("a room was not saved", "reason", store.Cause(err))
	}
}
