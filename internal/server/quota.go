package server

import (
	"errors"
	"sync"
	"time"

	"tictactoe/internal/pace"
	"tictactoe/internal/store"
)

var (
	errStorageFull  = errors.New("the server's storage is full")
	errManyNewFiles = errors.New("your address has saved too many new games and names for now")
)

// fileCounter keeps the files of all players together within a limit.
type fileCounter struct {
	limit int

	mu    sync.Mutex
	count int
	// newFiles paces each address. Keys cost nothing, so one client could otherwise fill the storage.
	newFiles *pace.ByAddress
}

// newFileCounter starts from the files that are in the players' folders, and removes the empty folders.
func newFileCounter(playersDir string, limit int) *fileCounter {
	return &fileCounter{
		limit:    limit,
		count:    store.TakeStock(playersDir),
		newFiles: pace.New(newFilesPerHour, time.Hour),
	}
}

// add counts what was on the disk already.
func (c *fileCounter) add(count int) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count += count
}

// quota is the [store.Quota] of the players at one address.
type quota struct {
	files   *fileCounter
	address string
}

// Take counts a new file, or says why it may not be made.
func (q quota) Take() error {
	files := q.files
	files.mu.Lock()
	defer files.mu.Unlock()

	if files.count >= files.limit {
		return errStorageFull
	}
	if !files.newFiles.Allow(q.address) {
		return errManyNewFiles
	}
	files.count++
	return nil
}

// Give frees the place of a file that is gone.
func (q quota) Give() {
	q.files.mu.Lock()
	defer q.files.mu.Unlock()
	q.files.count--
}
