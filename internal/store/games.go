package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"
)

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
	if !isID(string(id)) {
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

// reading is what a game's file held, and how the file looked then.
type reading struct {
	game Game
	err  error
	file fs.FileInfo
}

// current reports whether a file is the one that was read. Every save makes a new file.
func (r *reading) current(file fs.FileInfo) bool {
	return r != nil && r.file != nil && file != nil && os.SameFile(r.file, file) && r.file.ModTime().Equal(file.ModTime()) && r.file.Size() == file.Size()
}

// What it costs to look at a file, to read it, and to write it.
const lookCost, readCost, writeCost = 8 * time.Microsecond, 40 * time.Microsecond, 300 * time.Microsecond

// Games returns every game, the most recently played first, and the files that
// could not be read. It reads only files that have changed since the last call,
// and stops early if the context ends.
func (s *Store) Games(ctx context.Context) (games []Game, problems []error) {
	s.reading.Lock()
	defer s.reading.Unlock()
	if s.config.Share.Pay(ctx, time.Duration(len(s.read))*lookCost); ctx.Err() != nil {
		return nil, nil
	}
	names, err := s.folder.list(gamesDir)
	if err != nil {
		problems = append(problems, Problem{gamesDir, err})
	}
	readings := s.refresh(ctx, names)
	s.read = make(map[string]*reading, len(names))
	for i, r := range readings {
		switch s.read[names[i]] = r; {
		case r == nil:
		case !isID(names[i]):
			problems = append(problems, Problem{ID(names[i]).path(), errors.New("a game's name has only letters, digits and dashes")})
		case r.err != nil && !errors.Is(r.err, ErrNoSuchGame):
			problems = append(problems, r.err)
		}
	}
	readings = slices.DeleteFunc(readings, func(r *reading) bool { return r == nil || r.err != nil })
	slices.Reverse(readings)
	slices.SortStableFunc(readings, func(a, b *reading) int { return b.game.Updated.Compare(a.game.Updated) })
	games = make([]Game, len(readings))
	for i, r := range readings {
		games[i] = r.game
	}
	return games, problems
}

// refresh returns a reading for each name, or nil for those left out when the context ended.
func (s *Store) refresh(ctx context.Context, names []string) []*reading {
	const batch = 100 // files between payments
	readings := make([]*reading, len(names))
	var working sync.WaitGroup
	workers := min(runtime.GOMAXPROCS(0), 1+len(names)/2000)
	for worker := range workers {
		working.Go(func() {
			for i, unpaid := worker, 0; i < len(names); i += workers {
				if readings[i] = s.read[names[i]]; ctx.Err() != nil {
					continue
				}
				if file := s.folder.stat(ID(names[i]).path()); !readings[i].current(file) {
					game, err := s.Game(ID(names[i]))
					if readings[i], unpaid = (&reading{game, err, file}), unpaid+1; unpaid%batch == 0 {
						s.config.Share.Pay(ctx, batch*readCost)
					}
				}
			}
		})
	}
	working.Wait()
	return readings
}
