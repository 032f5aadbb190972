package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Each goroutine that reads games is worth starting for this many files.
const filesPerReader = 2000

// listed is what a game's file held, and how the file looked then. The index has its exported fields.
type listed struct {
	Summary Summary
	// Size is 0 if the game was read from memory.
	Size, Modified int64

	err error
	// file is nil for an entry of the index.
	file fs.FileInfo
}

// isFrom reports whether a file is still the one that was read. Every save makes a new file.
func (l *listed) isFrom(file fs.FileInfo) bool {
	if l == nil || l.Size == 0 || file == nil {
		return false
	}
	looksAlike := l.Size == file.Size() && l.Modified == file.ModTime().UnixNano()
	return looksAlike && (l.file == nil || os.SameFile(l.file, file))
}

// List returns a summary of every game, the most recently played first, and the files
// that could not be read. It reads only files that have changed since they were last
// listed, and stops early if the context ends. The summaries must not be changed.
func (s *Store) List(ctx context.Context) ([]*Summary, []error) {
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

	readable := make([]*Summary, 0, len(ids))
	for _, id := range ids {
		cached := s.cache[id]
		switch {
		case cached == nil: // the context ended before its turn
		case cached.err == nil:
			readable = append(readable, &cached.Summary)
		case !isID(string(id)):
			problems = append(problems, Problem{Name: id.gamePath(), Err: ErrBadName})
		case errors.Is(cached.err, ErrNoSuchGame): // removed since it was listed
		default:
			problems = append(problems, cached.err)
		}
	}
	return newestFirst(readable), problems
}

// Load returns the whole games of some summaries, but for any that can no longer be read.
func (s *Store) Load(summaries []*Summary) []Game {
	games := make([]Game, 0, len(summaries))
	for _, summary := range summaries {
		if game, err := s.Game(summary.ID); err == nil {
			games = append(games, game)
		}
	}
	return games
}

// newestFirst sorts games that come in the order of their IDs. Of two that were
// played at the same moment, the later ID is first.
func newestFirst(games []*Summary) []*Summary {
	type dated struct {
		played time.Time
		place  int
	}
	order := make([]dated, len(games))
	for i, game := range games {
		order[i] = dated{played: game.Played(), place: i}
	}

	slices.SortFunc(order, func(a, b dated) int {
		if byTime := b.played.Compare(a.played); byTime != 0 {
			return byTime
		}
		return b.place - a.place
	})

	sorted := make([]*Summary, len(games))
	for i, game := range order {
		sorted[i] = games[game.place]
	}
	return sorted
}

// refreshCache makes the cache hold these games and no others, each as its file now is.
func (s *Store) refreshCache(ctx context.Context, ids []ID) {
	if s.cache == nil && s.isWorthAnIndex(len(ids)) {
		s.cache = s.readIndex()
	}
	entries := make([]*listed, len(ids))
	for i, id := range ids {
		entries[i] = s.cache[id]
	}

	var reading sync.WaitGroup
	var filesRead atomic.Int64
	readers := min(runtime.GOMAXPROCS(0), 1+len(ids)/filesPerReader)
	for reader := range readers {
		from := len(ids) * reader / readers
		to := len(ids) * (reader + 1) / readers
		reading.Go(func() { filesRead.Add(s.refreshEntries(ctx, ids[from:to], entries[from:to])) })
	}
	reading.Wait()
	defer s.folder.chargeSince(s.folder.now())

	s.cache = make(map[ID]*listed, len(ids))
	for i, id := range ids {
		s.cache[id] = entries[i]
	}
	if s.isWorthAnIndex(int(filesRead.Load())) {
		s.writeIndex(entries)
	}
}

// refreshEntries replaces each entry that is nil or out of date, until the context ends.
// It returns how many games it has read.
func (s *Store) refreshEntries(ctx context.Context, ids []ID, entries []*listed) int64 {
	var read int64
	paidUntil := s.folder.now()
	for i, id := range ids {
		if ctx.Err() != nil {
			break
		}
		file := s.folder.stat(id.gamePath())
		if !entries[i].isFrom(file) {
			entries[i] = s.readEntry(id, file)
			if entries[i].err == nil {
				read++
			}
		}

		if s.folder.now().Sub(paidUntil) >= workPerPayment {
			s.folder.paySince(ctx, paidUntil)
			paidUntil = s.folder.now()
		}
	}
	s.folder.chargeSince(paidUntil)
	return read
}

// readEntry reads a game whose file looked so just before. That is nil if the game is in memory.
func (s *Store) readEntry(id ID, file fs.FileInfo) *listed {
	game, err := s.readGame(id)
	entry := &listed{Summary: game.Summary(), err: err, file: file}
	if file != nil {
		entry.Size = file.Size()
		entry.Modified = file.ModTime().UnixNano()
	}
	return entry
}
