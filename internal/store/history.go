package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
)

// Each goroutine that reads games is worth starting for this many files.
const filesPerReader = 2000

// cachedGame is what a game's file held, and how the file looked then.
type cachedGame struct {
	game Game
	err  error
	// file is nil if the game was read from memory.
	file fs.FileInfo
}

// isFrom reports whether a file is still the one that was read. Every save makes a new file.
func (c *cachedGame) isFrom(file fs.FileInfo) bool {
	if c == nil || c.file == nil || file == nil {
		return false
	}
	return os.SameFile(c.file, file) && c.file.ModTime().Equal(file.ModTime()) && c.file.Size() == file.Size()
}

// Games returns every game, the most recently played first, and the files that
// could not be read. It reads only files that have changed since the last call,
// and stops early if the context ends.
func (s *Store) Games(ctx context.Context) ([]Game, []error) {
	s.cacheMu.Lock()
	defer s.cacheMu.Unlock()

	// The debt comes first, or a caller who cancels each wait would get its work for nothing.
	if !s.folder.share.Settle(ctx) || ctx.Err() != nil {
		return nil, nil
	}

	var problems []error
	began := s.folder.now()
	ids, err := s.folder.list(gamesDir)
	if err != nil {
		problems = append(problems, Problem{Name: gamesDir, Err: err})
	}
	s.folder.paySince(ctx, began)
	if ctx.Err() != nil {
		return nil, nil
	}

	s.refreshCache(ctx, ids)
	defer s.folder.chargeSince(s.folder.now())

	readable := make([]*Game, 0, len(ids))
	for _, id := range ids {
		cached := s.cache[id]
		switch {
		case cached == nil: // the context ended before its turn
		case cached.err == nil:
			readable = append(readable, &cached.game)
		case !isID(string(id)):
			problems = append(problems, Problem{Name: id.gamePath(), Err: ErrBadName})
		case errors.Is(cached.err, ErrNoSuchGame): // removed since it was listed
		default:
			problems = append(problems, cached.err)
		}
	}
	return newestFirst(readable), problems
}

// newestFirst sorts games that come in the order of their IDs. Of two that were
// saved at the same moment, the later ID is first. A game is large, so only
// pointers are moved.
func newestFirst(games []*Game) []Game {
	slices.Reverse(games)
	slices.SortStableFunc(games, func(a, b *Game) int { return b.Updated.Compare(a.Updated) })

	sorted := make([]Game, len(games))
	for i, game := range games {
		sorted[i] = *game
	}
	return sorted
}

// refreshCache makes the cache hold these games and no others, each as its file now is.
func (s *Store) refreshCache(ctx context.Context, ids []ID) {
	entries := make([]*cachedGame, len(ids))
	for i, id := range ids {
		entries[i] = s.cache[id]
	}

	var reading sync.WaitGroup
	readers := min(runtime.GOMAXPROCS(0), 1+len(ids)/filesPerReader)
	for reader := range readers {
		from := len(ids) * reader / readers
		to := len(ids) * (reader + 1) / readers
		reading.Go(func() { s.refreshEntries(ctx, ids[from:to], entries[from:to]) })
	}
	reading.Wait()
	defer s.folder.chargeSince(s.folder.now())

	s.cache = make(map[ID]*cachedGame, len(ids))
	for i, id := range ids {
		s.cache[id] = entries[i]
	}
}

// refreshEntries replaces each entry that is nil or out of date, until the context ends.
func (s *Store) refreshEntries(ctx context.Context, ids []ID, entries []*cachedGame) {
	paidUntil := s.folder.now()
	for i, id := range ids {
		if ctx.Err() != nil {
			break
		}
		file := s.folder.stat(id.gamePath())
		if !entries[i].isFrom(file) {
			game, err := s.readGame(id)
			entries[i] = &cachedGame{game: game, err: err, file: file}
		}

		if s.folder.now().Sub(paidUntil) >= workPerPayment {
			s.folder.paySince(ctx, paidUntil)
			paidUntil = s.folder.now()
		}
	}
	s.folder.chargeSince(paidUntil)
}
