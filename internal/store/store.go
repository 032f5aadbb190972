// Package store keeps a player's games and settings, and a server's rooms: a
// small JSON file for each, which docs/formats.md describes.
//
// Saving never waits for the disk and never fails outright: what cannot be written
// stays in memory, and [Store.Flush] says why. Several processes may share a
// folder, since each file is replaced whole and an open game is locked.
package store

import (
	"cmp"
	"context"
	"errors"
	"os"
	"sync"
	"time"

	"tictactoe/internal/pace"
)

// Reasons that a game cannot be had.
var (
	ErrNoSuchGame      = errors.New("there is no such saved game")
	ErrNothingToResume = errors.New("there is no unfinished game to resume")
	ErrGameOver        = errors.New("that game is over")
	ErrOnlineGame      = errors.New("an online game goes on in its room")
	ErrImportedGame    = errors.New("that game was imported")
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

	reading sync.Mutex
	read    map[string]*reading
}

// Open returns a store. Close it, or the last moves may not be written.
func Open(config Config) *Store {
	if config.Quota == nil {
		config.Quota = unlimited{}
	}
	if config.Now == nil {
		config.Now = time.Now
	}
	s := &Store{config: config}
	s.folder = newFolder(config.Dir, config.Quota, s.trim)
	s.folder.share = config.Share
	return s
}

// Flush waits for the saves so far, and returns why one failed, if one did.
func (s *Store) Flush(ctx context.Context) error { return s.folder.flush(ctx) }

// Close writes what is left, and frees the open games.
func (s *Store) Close() error { return s.folder.close() }

// Save keeps a game, or forgets it if it has no moves. A local game stays locked
// until Release; an online one needs no lock, since its room decides its moves.
func (s *Store) Save(g Game) {
	if g.Game.Len() == 0 && !g.Opponent.Imported {
		s.folder.put(g.ID.path(), nil)
		return
	}
	if g.Opponent.Kind() != Online && !g.Opponent.Imported {
		s.folder.want(g.ID.path())
	}
	g.Updated = s.config.Now()
	s.folder.put(g.ID.path(), encodeGame(g))
	if s.config.MaxGames > 0 {
		s.folder.forgetUnwritten(min(s.config.MaxGames, mostUnwritten))
	}
}

// Release lets other copies of the program open a game.
func (s *Store) Release(id ID) { s.folder.unwant(id.path()) }

// claim locks a game. Only another holder is a reason to refuse: where no lock can
// be made, or the game is not on disk, no file can be harmed.
func (s *Store) claim(id ID) error {
	guard := s.folder.want(id.path())
	if _, err := os.Lstat(s.folder.path(id.path())); s.config.Dir != "" && err == nil && errors.Is(guard.acquire(), ErrOpenElsewhere) {
		s.Release(id)
		return ErrOpenElsewhere
	}
	return nil
}

// Resume locks an unfinished game and returns it as it now is. With no ID it takes
// the newest that is not open elsewhere.
func (s *Store) Resume(ctx context.Context, id ID) (Game, error) {
	if id == "" {
		return s.resumeLatest(ctx)
	}
	if err := s.claim(id); err != nil {
		return Game{}, err
	}
	game, err := s.Game(id)
	if err == nil && !game.Resumable() {
		switch err = ErrOnlineGame; {
		case game.Over():
			err = ErrGameOver
		case game.Opponent.Imported:
			err = ErrImportedGame
		}
	}
	if err != nil {
		s.Release(id)
	}
	return game, err
}

func (s *Store) resumeLatest(ctx context.Context) (Game, error) {
	var first error
	games, _ := s.Games(ctx)
	for _, g := range games {
		if g.Resumable() {
			game, err := s.Resume(ctx, g.ID)
			if err == nil {
				return game, nil
			}
			first = cmp.Or(first, err)
		}
	}
	return Game{}, cmp.Or(first, ErrNothingToResume)
}

// Delete removes a game, unless it is open elsewhere.
func (s *Store) Delete(id ID) error {
	if err := s.claim(id); err != nil {
		return err
	}
	s.folder.put(id.path(), nil)
	s.Release(id)
	return nil
}
