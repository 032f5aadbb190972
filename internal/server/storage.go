package server

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"charm.land/log/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

var (
	errStorageFull  = errors.New("the server's storage is full")
	errManyNewFiles = errors.New("your address has saved too many new games for now")
)

// storage is what the server keeps on disk: the rooms, and a folder for each key.
type storage struct {
	*store.Rooms
	players string
	limit   int
	log     *log.Logger
	shares  *pace.Shares
	// writing counts the background work that close waits for.
	writing sync.WaitGroup

	mu    sync.Mutex
	files int
	// Keys cost nothing, so without a pace one client could fill the storage.
	newFiles *pace.ByAddress
	// checking is set while the outcome of saving rooms is awaited, and failing if it was bad.
	checking, failing bool
}

func openStorage(config Config, shares *pace.Shares) *storage {
	s := &storage{
		Rooms: store.OpenRooms(config.DataDir), players: filepath.Join(config.DataDir, "players"),
		limit: config.Limits.Files, log: config.Log, shares: shares, newFiles: pace.New(newFilesPerHour, time.Hour),
	}
	folders, _ := os.ReadDir(s.players)
	for _, folder := range folders {
		store.RemoveIfEmpty(filepath.Join(s.players, folder.Name()))
	}
	_ = filepath.WalkDir(s.players, func(path string, _ fs.DirEntry, _ error) error {
		if filepath.Ext(path) == ".json" {
			s.files++
		}
		return nil
	})
	return s
}

// savedRooms takes over the rooms of the last server in this folder. If that one
// still runs they stay its own, and this one keeps rooms in memory.
func (s *storage) savedRooms() []store.Room {
	if !s.Claim() {
		s.log.Warn("another server uses this data folder, so rooms will not outlive this one; give it a --data-dir of its own")
		s.Rooms = store.OpenRooms("")
	}
	rooms, problems := s.All()
	for _, problem := range problems {
		s.log.Warn("a room cannot be read", "reason", problem)
	}
	return rooms
}

// storeOf returns the folder of a key, or else a store that lasts for the visit.
func (s *storage) storeOf(owner room.Identity, address string) *store.Store {
	if !owner.IsKey() {
		return store.Open(store.Config{MaxGames: gamesPerGuest})
	}
	return store.Open(store.Config{Dir: filepath.Join(s.players, string(owner)), MaxGames: gamesPerPlayer, Quota: quota{s, address}, Share: s.shares.Of(address)})
}

// Save keeps a room, and logs when keeping rooms begins to fail.
func (s *storage) Save(r store.Room) {
	s.Rooms.Save(r)
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.checking {
		s.checking = true
		s.writing.Go(s.check)
	}
}

func (s *storage) check() {
	err := s.Flush(context.Background())
	s.mu.Lock()
	defer s.mu.Unlock()
	if err != nil && !s.failing {
		s.log.Warn("rooms are not being saved", "reason", store.Cause(err))
	}
	s.checking, s.failing = false, err != nil
}

// Finished logs a result. The room's name is a secret.
func (s *storage) Finished(r store.Room) {
	names := [2]string{r.Seats[0].Name, r.Seats[1].Name}
	s.log.Info("game ended", "game", phrase.Terms(r.Round.Terms()), "o", names[r.Round.Seat(rules.O)], "x", names[r.Round.Seat(rules.X)],
		"result", phrase.Status(r.Round), "moves", r.Round.Game.Len(), "how", phrase.Ending(r.Round, names))
}

// Archive saves a game for a player with a key.
func (s *storage) Archive(owner room.Identity, address string, game store.Game) {
	s.writing.Go(func() {
		history := s.storeOf(owner, address)
		history.Save(game)
		s.closeStore(history)
	})
}

func (s *storage) closeStore(history *store.Store) {
	if err := history.Close(); err != nil {
		s.log.Warn("a player's game was not saved", "reason", store.Cause(err))
	}
}

func (s *storage) close() {
	s.writing.Wait()
	if err := s.Close(); err != nil {
		s.log.Warn("a room was not saved", "reason", store.Cause(err))
	}
}

// quota is one address's way into the storage that all players share.
type quota struct {
	*storage
	address string
}

func (q quota) Take() error {
	q.mu.Lock()
	defer q.mu.Unlock()
	switch {
	case q.files >= q.limit:
		return errStorageFull
	case !q.newFiles.Allow(q.address):
		return errManyNewFiles
	}
	q.files++
	return nil
}

func (q quota) Give() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.files--
}
