package store

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"slices"
)

// startWriterLocked starts the writer if none runs, and has it try again what has failed.
func (f *folder) startWriterLocked() {
	if f.inMemory() || f.writerDone != nil {
		return
	}

	for _, c := range f.pending {
		c.failure = nil
	}
	f.writerDone = make(chan struct{})
	go f.runWriter()
}

// runWriter is the one goroutine that changes the folder's files. It goes round
// them, so that a busy one cannot starve the rest, until every change is made or
// has failed.
func (f *folder) runWriter() {
	f.mu.Lock()
	defer f.mu.Unlock()

	for f.hasWorkLocked() {
		for _, name := range slices.Collect(maps.Keys(f.pending)) {
			f.attemptLocked(name)
		}
	}

	close(f.writerDone)
	f.writerDone = nil
}

func (f *folder) hasWorkLocked() bool {
	for _, c := range f.pending {
		if c.failure == nil {
			return true
		}
	}
	return false
}

// attemptLocked makes a file's pending change, unless that has failed already.
// It lets go of the mutex while it uses the disk.
func (f *folder) attemptLocked(name string) {
	c := f.pending[name]
	if c == nil || c.failure != nil {
		return
	}
	fileLock := f.locks[name]

	f.mu.Unlock()
	err := f.apply(name, c, fileLock)
	f.mu.Lock()

	c.failure = err
	c.tried = true
	superseded := f.pending[name] != c
	if err == nil && !superseded {
		delete(f.pending, name)
	}
	f.releaseIfDoneLocked(name)
}

// apply makes one change on disk. The lock is nil for a file that needs none.
func (f *folder) apply(name string, c *change, fileLock *lock) error {
	exists := f.isOnDisk(name)

	switch {
	case c.removes() && exists:
		return f.unlink(name, fileLock)
	case c.removes():
		return nil
	case exists:
		return f.write(name, c.content, fileLock)
	}
	return f.create(name, c.content, fileLock)
}

func (f *folder) unlink(name string, fileLock *lock) error {
	if err := removeFile(f.path(name)); err != nil {
		return err
	}

	f.returnToQuota(fileLock)
	return nil
}

func (f *folder) create(name string, content []byte, fileLock *lock) error {
	if err := f.quota.Take(); err != nil {
		return err
	}
	if err := f.write(name, content, fileLock); err != nil {
		f.returnToQuota(fileLock)
		return err
	}

	f.afterCreate()
	return nil
}

func (f *folder) write(name string, content []byte, fileLock *lock) error {
	f.share.Pay(f.pacing, writeCost)
	f.sweepOnce.Do(func() { removeAbandonedFiles(f.path(workDir)) })

	if fileLock != nil {
		if err := fileLock.acquire(); errors.Is(err, ErrOpenElsewhere) {
			return err
		}
	}

	err := WriteFile(f.dir, name, content)
	if errors.Is(err, fs.ErrNotExist) {
		// Another session of the same player has just removed the folder, as empty.
		return WriteFile(f.dir, name, content)
	}
	return err
}

// flush waits for the writer, and returns why a file is still unwritten, if one is.
func (f *folder) flush(ctx context.Context) error {
	if err := f.waitForWriter(ctx); err != nil {
		return err
	}

	f.mu.Lock()
	defer f.mu.Unlock()
	for _, c := range f.pending {
		if c.failure != nil {
			return c.failure
		}
	}
	return nil
}

func (f *folder) waitForWriter(ctx context.Context) error {
	f.mu.Lock()
	done := f.writerDone
	f.mu.Unlock()
	if done == nil {
		return nil
	}

	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// close tries once more what has failed, and lets go of every lock.
func (f *folder) close() error {
	defer f.releaseAll()
	f.stopPacing()

	// Only a writer that is started afresh goes back to the failures.
	_ = f.waitForWriter(context.Background())
	f.mu.Lock()
	f.startWriterLocked()
	f.mu.Unlock()

	return f.flush(context.Background())
}
