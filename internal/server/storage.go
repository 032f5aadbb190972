package server

import (
	"path/filepath"
	"sync"

	"charm.land/log/v2"

	"tictactoe/internal/ladder"
	"tictactoe/internal/names"
	"tictactoe/internal/pace"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// playersWritingAtOnce bounds the threads that a slow disk can hold up. It keeps up
// with 333 moves a second until a write takes 24 ms.
const playersWritingAtOnce = 16

// storage is what the server keeps on disk: the rooms, the logs, and a folder for each key.
// Its exported methods are for the hub.
type storage struct {
	*store.Rooms
	// dir is the data folder, or empty if another server has it.
	dir        string
	names      *names.Register
	ladderLog  *ladder.Log
	logs       []namedLog
	playersDir string
	files      *fileCounter
	gate       store.Gate
	shares     *pace.Shares
	log        *log.Logger
	// background counts the writing that close waits for.
	background sync.WaitGroup
	closing    chan struct{}

	mu sync.Mutex
	// unsaved is the stores of players who have left, which the disk has yet to take.
	unsaved []*store.Store
	// watching is set while a goroutine checks on saving, and unchecked if it has more to check.
	watching  bool
	unchecked bool

	// These are what that goroutine last logged.
	roomsFailing   bool
	playersFailing bool
}

func openStorage(config Config, shares *pace.Shares) *storage {
	playersDir := filepath.Join(config.DataDir, "players")
	rooms := store.OpenRooms(config.DataDir)
	rooms.Shares = shares

	return &storage{
		Rooms:      rooms,
		dir:        config.DataDir,
		ladderLog:  new(ladder.Log),
		playersDir: playersDir,
		files:      newFileCounter(playersDir, config.Limits.Files),
		gate:       store.NewGate(playersWritingAtOnce),
		shares:     shares,
		log:        config.Log,
		closing:    make(chan struct{}),
	}
}

// restore gives a hub what the last server in this folder has left. If that one
// still runs it all stays its own, and this one keeps it in memory.
func (s *storage) restore(hub *room.Hub) {
	if !s.Claim() {
		s.log.Warn("another server uses this data folder, so rooms will not outlive this one; " +
			"give it a --data-dir of its own")
		s.Rooms = store.OpenRooms("")
		s.dir = ""
	}

	s.names = names.NewRegister(openLog[names.Entry](s, names.LogName))
	hub.KeepNames(s.names)
	s.openLadder(hub)

	rooms, problems := s.All()
	for _, problem := range problems {
		s.log.Warn("a room cannot be read", "reason", problem)
	}
	hub.Restore(s, rooms)

	s.files.add(s.names.Len())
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
		Quota:    s.quotaOf(address),
		Gate:     s.gate,
		Share:    s.shares.Of(address),
	})
}

func (s *storage) quotaOf(address string) store.Quota { return quota{files: s.files, address: address} }

// Save keeps a room, without waiting for the disk.
func (s *storage) Save(r store.Room) {
	s.Rooms.Save(r)
	s.watch()
}

// Finished logs a result, without waiting for the log to take it.
func (s *storage) Finished(r store.Room) {
	s.background.Go(func() { s.logResult(r) })
}

// logResult leaves out the room's name, which is a secret.
func (s *storage) logResult(r store.Room) {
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
	close(s.closing)
	s.background.Wait()

	if err := s.retryUnsaved(); err != nil {
		s.warnOfLoss(err)
	}
	s.closeLogs()
	if err := s.Close(); err != nil {
		s.log.Warn("a room was not saved", "reason", store.Cause(err))
	}
}
