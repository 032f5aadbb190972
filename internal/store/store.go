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
	"fmt"
	"io/fs"
	"runtime"
	"slices"
	"sync"
	"time"
)

// Reasons that a game cannot be had.
var (
	ErrNoSuchGame      = errors.New("there is no such saved game")
	ErrNothingToResume = errors.New("there is no unfinished game to resume")
)

// Config says where a store is and what bounds it. The zero value is a store
// that lives in memory.
type Config struct {
	Dir string
	// MaxGames, if set, has the oldest games make way for new ones.
	MaxGames int
	Quota    Quota
	// Now, if set, replaces the clock.
	Now func() time.Time
}

// Store is one player's folder. It touches the disk only when it is used.
type Store struct {
	config Config
	folder *folder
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
	return s
}

// Flush waits for the saves so far, and returns why one failed, if one did.
func (s *Store) Flush(ctx context.Context) error { return s.folder.flush(ctx) }

// Close writes what is left, and frees the open games.
func (s *Store) Close() error { return s.folder.close() }

// Save keeps a game, or forgets it if it has no moves. A local game stays locked
// until Release; an online one needs no lock, since its room decides its moves.
func (s *Store) Save(g Game) {
	if g.Game.Len() == 0 {
		s.folder.put(g.ID.path(), nil)
		return
	}
	if g.Opponent.Kind() != Online {
		s.folder.want(g.ID.path())
	}
	g.Updated = s.config.Now()
	s.folder.put(g.ID.path(), encodeGame(g))
	if s.config.Dir == "" {
		s.trim()
	}
}

// trim removes the games that began first, while there are too many. It runs once
// a new game is safely stored, and passes over any that is open or unreadable.
func (s *Store) trim() {
	if s.config.MaxGames == 0 {
		return
	}
	names, _ := s.folder.list(gamesDir)
	slices.Sort(names)
	surplus := len(names) - s.config.MaxGames
	for _, name := range names {
		if surplus <= 0 {
			return
		}
		id := ID(name)
		if _, err := s.Game(id); errors.Is(err, ErrNoSuchGame) || err == nil && !s.folder.wants(id.path()) && s.Delete(id) == nil {
			surplus--
		}
	}
}

// Release lets other copies of the program open a game.
func (s *Store) Release(id ID) { s.folder.unwant(id.path()) }

// claim locks a game. In a folder where no lock can be made no file can be
// harmed either, so only another holder is a reason to refuse.
func (s *Store) claim(id ID) error {
	if s.config.Dir != "" && errors.Is(s.folder.want(id.path()).acquire(), ErrOpenElsewhere) {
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
		err = errors.New("that game is over, or goes on only in its room")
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

// Problem is a file that could not be read. It is left as it is.
type Problem struct {
	// Name is the file's path within the store.
	Name string
	Err  error
}

func (p Problem) Error() string { return fmt.Sprintf("%s was left alone: %v", p.Name, Cause(p.Err)) }

func (p Problem) Unwrap() error { return p.Err }

// Game returns one game.
func (s *Store) Game(id ID) (Game, error) {
	if !idPattern.MatchString(string(id)) {
		return Game{}, ErrNoSuchGame
	}
	content, err := s.folder.read(id.path())
	if errors.Is(err, fs.ErrNotExist) {
		return Game{}, ErrNoSuchGame
	}
	var game Game
	if err == nil {
		game, err = decodeGame(id, content)
	}
	if err != nil {
		return Game{}, Problem{id.path(), err}
	}
	return game, nil
}

// Games returns every game, the most recently played first, and the files that
// could not be read. It stops early if the context ends.
func (s *Store) Games(ctx context.Context) (games []Game, problems []error) {
	names, err := s.folder.list(gamesDir)
	if err != nil {
		problems = append(problems, Problem{gamesDir, err})
	}
	slices.Sort(names)
	games, errs := make([]Game, len(names)), make([]error, len(names))
	var reading sync.WaitGroup
	workers := min(runtime.GOMAXPROCS(0), 1+len(names)/1000)
	for worker := range workers {
		reading.Go(func() {
			for i := worker; i < len(names) && ctx.Err() == nil; i += workers {
				games[i], errs[i] = s.Game(ID(names[i]))
			}
		})
	}
	reading.Wait()
	for i, err := range errs {
		if id := ID(names[i]); !idPattern.MatchString(names[i]) {
			problems = append(problems, Problem{id.path(), errors.New("a game's name has only letters, digits and dashes")})
		} else if err != nil && !errors.Is(err, ErrNoSuchGame) {
			problems = append(problems, err)
		}
	}
	games = slices.DeleteFunc(games, func(g Game) bool { return g.ID == "" })
	slices.Reverse(games) // IDs are nearly in order already, and a game is slow to move
	slices.SortStableFunc(games, func(a, b Game) int { return b.Updated.Compare(a.Updated) })
	return games, problems
}
