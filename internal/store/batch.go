package store

import (
	"context"
	"errors"
	"os"
	"sync"

	"golang.org/x/sync/errgroup"

	"tictactoe/internal/study"
)

// Batch writes many new games straight to the disk, several at a time. It is for an
// import, which must learn of a failure and cannot keep all its games in memory.
type Batch struct {
	store   *Store
	writers *errgroup.Group
	writing sync.WaitGroup
	// failed ends once a write has failed.
	failed context.Context
	added  int
}

// durableGames is how many games of a batch wait for the disk itself. On some disks each wait
// takes 20 ms, and a large file can be imported again if the power fails just afterwards.
const durableGames = 100

// NewBatch returns a batch for a store that has a folder. Its Wait must be called.
func (s *Store) NewBatch() *Batch {
	writers, failed := errgroup.WithContext(context.Background())
	writers.SetLimit(filesAtOnce)
	return &Batch{store: s, writers: writers, failed: failed}
}

// Add writes a game that nobody has open, with its variations and comments. It reports false once a write has failed.
func (b *Batch) Add(g Game, tree study.Tree) bool {
	if b.failed.Err() != nil {
		return false
	}

	b.added++
	finish := syncAndClose
	if b.added > durableGames {
		finish = (*os.File).Close
	}

	g.Updated = b.store.config.Now()
	b.writing.Add(1)
	b.writers.Go(func() error {
		defer b.writing.Done()
		return b.write(g, tree, finish)
	})
	return true
}

// write puts the game last, so that one which is there is whole, however an import ends.
func (b *Batch) write(g Game, tree study.Tree, finish func(*os.File) error) error {
	if steps := g.stepsOf(tree); steps != nil {
		content, err := studyCodec{maxBytes: maxFileBytes}.encode(steps, nil)
		if err != nil {
			return err
		}
		if err := b.writeFile(g.ID.studyPath(), content, finish); err != nil {
			return err
		}
	}
	return b.writeFile(g.ID.gamePath(), encode(newGameFile(g)), finish)
}

// writeFile makes the folders only if they are missing.
func (b *Batch) writeFile(name string, content []byte, finish func(*os.File) error) error {
	dir := b.store.folder.dir
	err := writeAside(dir, name, content, finish)
	if errors.Is(err, os.ErrNotExist) {
		return WriteFile(dir, name, content)
	}
	return err
}

// Settle returns once the games so far are written, or have failed.
func (b *Batch) Settle() { b.writing.Wait() }

// Wait returns once all is written, or with the first failure.
func (b *Batch) Wait() error { return b.writers.Wait() }
