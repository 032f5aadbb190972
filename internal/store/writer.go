package store

import (
	"context"
	"maps"
	"runtime"
	"slices"
)

// startWriterLocked starts the writer if none runs.
func (f *folder) startWriterLocked() {
	if f.inMemory() || f.writerDone != nil {
		return
	}

	f.writerDone = make(chan struct{})
	go f.runWriter()
}

// runWriter alone changes the folder's files. It goes round them, so that a busy
// one cannot starve the rest, until every change is made or has failed. One round
// ends before the next begins.
func (f *folder) runWriter() {
	// A call to the disk keeps its processor for a while, so whoever is to show the change goes first.
	runtime.Gosched()

	f.mu.Lock()
	defer f.mu.Unlock()

	wasFailing := f.diskFailed.Load()
	for f.hasWorkLocked() {
		names := slices.Collect(maps.Keys(f.pending))
		f.mu.Unlock()
		inParallel(len(names), f.filesAtOnce, func(i int) { f.attemptChange(names[i]) })
		f.mu.Lock()

		// Once the disk has taken one file, the rest need not wait for the timer.
		if wasFailing && !f.diskFailed.Load() {
			wasFailing = false
			f.clearFailuresLocked()
		}
		f.scheduleRetryLocked()
	}

	f.leftUnwritten = f.failureLocked()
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

// attemptChange makes a file's pending change, unless that has failed already.
// It lets go of the mutex while it uses the disk.
func (f *folder) attemptChange(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()

	c := f.pending[name]
	if c == nil || c.failure != nil {
		return
	}
	a := attempt{
		folder:   f,
		name:     name,
		change:   c,
		late:     c.tried,
		gameLock: f.locks[name],
		claimed:  f.isClaimedLocked(),
	}

	f.mu.Unlock()
	err := a.run()
	f.mu.Lock()

	c.failure = err
	c.tried = true
	superseded := f.pending[name] != c
	if err == nil && !superseded {
		delete(f.pending, name)
	}
	f.releaseIfDoneLocked(name)
}

// flush waits for the writer, and returns why a file is still unwritten, if one is.
func (f *folder) flush(ctx context.Context) error {
	if err := f.waitForWriter(ctx); err != nil {
		return err
	}

	f.mu.Lock()
	defer f.mu.Unlock()

	// A retry may have begun meanwhile, and has cleared the failures that it goes back to.
	if f.writerDone != nil {
		return f.leftUnwritten
	}
	return f.failureLocked()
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

// close tries once more what has failed, and lets go of every lock. From then
// on nothing is tried by itself, but only by closing again.
func (f *folder) close() error {
	defer f.releaseAll()
	defer f.removeLiveLocks()
	f.stopPacing()

	// An attempt that is under way may have failed already, so it is not the last.
	_ = f.waitForWriter(context.Background())
	f.mu.Lock()
	f.closed = true
	f.stopRetryingLocked()
	f.clearFailuresLocked()
	f.startWriterLocked()
	f.mu.Unlock()

	return f.flush(context.Background())
}
