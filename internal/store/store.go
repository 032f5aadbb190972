// Package store keeps a player's games and settings, and a server's rooms: a
// small JSON file for each, which docs/formats.md describes.
//
// Saving never waits for the disk and never fails outright: what cannot be written
// stays in memory and is tried again, and [Store.Flush] says why. Several processes
// may share a folder, since each file is replaced whole, under a lock.
package store

import (
	"context"
	"errors"
	"io/fs"
	"sync"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/pace"
	"tictactoe/internal/study"
	"tictactoe/rules"
)

// Config says where a store is and what bounds it. The zero value is a store
// that lives in memory.
type Config struct {
	Dir string
	// MaxGames, if set, has the oldest games make way for new ones.
	MaxGames int
	Quota    Quota
	Gate     Gate
	// Share is who pays for reading and writing.
	Share pace.Share
	// Now, if set, replaces the clock.
	Now func() time.Time
	// Today, if set, replaces the calendar.
	Today func() learn.Day
}

// Store is one player's folder. It touches the disk only when it is used.
type Store struct {
	config Config
	folder *folder

	settings  sharedFile[Settings]
	numbering sharedFile[rules.Numbering]
	progress  sharedFile[coach.Progress]
	learning  sharedFile[learn.Log]
	studies   studies
	drafts    drafts

	// cache is what [Store.List] last found in each file.
	cacheMu sync.Mutex
	cache   map[ID]*listed
}

// Open returns a store. Close it, or the last moves may not be written.
func Open(config Config) *Store {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Today == nil {
		config.Today = func() learn.Day { return learn.DayOf(config.Now()) }
	}

	f := newFolder(config.Dir)
	codec := progressCodec{}
	s := &Store{
		config:   config,
		folder:   f,
		settings: sharedFile[Settings]{folder: f, name: settingsPath, decode: decodeSettings, encode: encodeSettings},
		numbering: sharedFile[rules.Numbering]{
			folder: f, name: numberingPath, decode: decodeNumbering, encode: encodeNumbering,
		},
		progress: sharedFile[coach.Progress]{folder: f, name: progressPath, decode: codec.decode, encode: codec.encode},
		learning: sharedFile[learn.Log]{folder: f, name: learningPath, decode: decodeLearning, encode: encodeLearning},
		studies:  studies{byID: map[ID]*sharedFile[[]study.Step]{}},
		drafts:   drafts{byID: map[ID]*draft{}},
	}
	s.folder.share = config.Share
	s.folder.gate = config.Gate
	s.folder.afterCreate = s.trim
	if config.Quota != nil {
		s.folder.quota = config.Quota
	}
	return s
}

// Flush waits for the saves so far, and returns why one failed, if one did.
func (s *Store) Flush(ctx context.Context) error { return s.folder.flush(ctx) }

// Close writes what is left, and frees the open games. If that fails, it may be
// called again later.
func (s *Store) Close() error {
	err := s.folder.close()

	// Whoever keeps the store for that needs only what is unwritten.
	s.cacheMu.Lock()
	defer s.cacheMu.Unlock()
	s.cache = nil
	return err
}

// LockImports keeps other copies of the program from importing until Close, so
// that each knows what the one before has added. It calls waiting if it must wait.
func (s *Store) LockImports(ctx context.Context, waiting func()) error {
	if s.folder.inMemory() {
		return nil
	}

	imports := s.folder.markOpen("import")
	if err := imports.acquire(); errors.Is(err, ErrOpenElsewhere) {
		waiting()
	}
	return imports.await(ctx)
}

// Game returns one game.
func (s *Store) Game(id ID) (Game, error) {
	defer s.folder.chargeSince(s.folder.now())
	return s.readGame(id)
}

// Has reports whether a game is saved, written yet or not.
func (s *Store) Has(id ID) bool {
	if !isID(string(id)) {
		return false
	}
	if c := s.folder.pendingChange(id.gamePath()); c != nil {
		return !c.removes
	}
	return s.folder.isOnDisk(id.gamePath())
}

func (s *Store) readGame(id ID) (Game, error) {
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
// room decides its moves. A game that is being played here is saved by a [Journal].
func (s *Store) Save(g Game) { s.save(g, s.config.Now, unguarded) }

// unguarded is the guard of a change that needs none.
func unguarded(*change, time.Time) {}

// save lets guard adjust the change before the writer has it. Rooms call it under
// their hub's lock, so it leaves even the encoding to the writer.
func (s *Store) save(g Game, changedAt func() time.Time, guard func(c *change, updated time.Time)) {
	name := g.ID.gamePath()
	if !isID(string(g.ID)) {
		s.folder.refuse(name, ErrBadName)
		return
	}
	if g.Game.Len() == 0 && !g.Opponent.Imported {
		c := removal(checkGame)
		guard(c, time.Time{})
		s.folder.submit(name, c)
		if g.Opponent.isLocal() { // a room's game has none, and must not wait for the disk
			s.removeNotes(g.ID)
		}
		return
	}

	if g.Opponent.isLocal() {
		s.folder.markOpen(name)
	}
	g.Updated = changedAt()
	c := &change{
		content: func() []byte { return encode(newGameFile(g)) },
		revise:  func(old []byte, late bool) ([]byte, error) { return newGameFile(g).over(old, late) },
		live:    g.Opponent.isInRoom() && !g.Over(),
	}
	guard(c, g.Updated.UTC())
	s.folder.submit(name, c)
	s.trimUnwritten()
}

// Release lets other copies of the program open a game.
func (s *Store) Release(id ID) { s.folder.markClosed(id.gamePath()) }

// Delete removes a game and its notes, unless it is open elsewhere.
func (s *Store) Delete(id ID) error {
	if err := s.claim(id); err != nil {
		return err
	}

	s.folder.remove(id.gamePath(), checkGame)
	s.removeNotes(id)
	s.Release(id)
	return nil
}

// claim locks a game. Only an unsafe ID or another holder is a reason to refuse: where
// no lock can be made, or the game is not on disk, no file can be harmed.
func (s *Store) claim(id ID) error {
	if !isID(string(id)) {
		return ErrNoSuchGame
	}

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
