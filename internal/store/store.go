// Package store keeps a player's games and settings, and a server's rooms: a
// small JSON file for each, which docs/formats.md describes.
//
// Saving never waits for the disk and never fails outright: what cannot be written
// stays in memory, and [Store.Flush] says why. Several processes may share a
// folder, since each file is replaced whole and an open game is locked.
package store

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"time"

	"tictactoe/internal/pace"
)

// Config says where a store is and what bounds it. The zero value is a store
// that lives in memory.
type Config struct {
	Dir string
	// MaxGames, if set, has the oldest games make way for new ones.
	MaxGames int
	Quota    Quota
	// Share is who pays for reading and writing.
	Share pace.Share
	// Now, if set, replaces the clock.
	Now func() time.Time
}

// Store is one player's folder. It touches the disk only when it is used.
type Store struct {
	config Config
	folder *folder

	// cache is what [Store.Games] last found in each file.
	cacheMu sync.Mutex
	cache   map[ID]*cachedGame
}

// Open returns a store. Close it, or the last moves may not be written.
func Open(config Config) *Store {
	if config.Now == nil {
		config.Now = time.Now
	}

	s := &Store{config: config, folder: newFolder(config.Dir)}
	s.folder.share = config.Share
	s.folder.afterCreate = s.trim
	if config.Quota != nil {
		s.folder.quota = config.Quota
	}
	return s
}

// Flush waits for the saves so far, and returns why one failed, if one did.
func (s *Store) Flush(ctx context.Context) error { return s.folder.flush(ctx) }

// Close writes what is left, and frees the open games.
func (s *Store) Close() error { return s.folder.close() }

// Game returns one game.
func (s *Store) Game(id ID) (Game, error) {
	if !isID(string(id)) {
		return Game{}, ErrNoSuchGame
	}
	name := id.gamePath()

	content, err := s.folder.read(name)
	if errors.Is(err, fs.ErrNotExist) {
		return Game{}, ErrNoSuchGame
	}
	if err != nil {
		return Game{}, Problem{Name: name, Err: err}
	}

	game, err := decodeGame(id, content)
	if err != nil {
		return Game{}, Problem{Name: name, Err: err}
	}
	return game, nil
}

// Save keeps a game, or forgets it if it has no moves and was not imported. A
// local game stays locked until Release; an online one needs no lock, since its
// room decides its moves.
func (s *Store) Save(g Game) {
	name := g.ID.gamePath()
	if g.Game.Len() == 0 && !g.Opponent.Imported {
		s.folder.remove(name)
		return
	}

	if g.Opponent.isLocal() {
		s.folder.markOpen(name)
	}
	g.Updated = s.config.Now()
	s.folder.put(name, encodeGame(g))
	s.trimUnwritten()
}

// Release lets other copies of the program open a game.
func (s *Store) Release(id ID) { s.folder.markClosed(id.gamePath()) }

// Delete removes a game, unless it is open elsewhere.
func (s *Store) Delete(id ID) error {
	if err := s.claim(id); err != nil {
		return err
	}

	s.folder.remove(id.gamePath())
	s.Release(id)
	return nil
}

// claim locks a game. Only another holder is a reason to refuse: where no lock can
// be made, or the game is not on disk, no file can be harmed.
func (s *Store) claim(id ID) error {
	name := id.gamePath()
	fileLock := s.folder.markOpen(name)
	if !s.folder.isOnDisk(name) {
		return nil
	}

	if err := fileLock.acquire(); errors.Is(err, ErrOpenElsewhere) {
		s.Release(id)
		return err
	}
	return nil
}
