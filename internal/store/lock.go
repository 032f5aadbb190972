package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"sync"
	"time"

	"github.com/gofrs/flock"
)

// lockAttempts is how often a lock is taken, if its file is removed each time.
const lockAttempts = 3

// mostLockRefusals is how often Windows may refuse a lock's file before no lock is taken to be possible.
const mostLockRefusals = 15

const (
	// writeLockSuffix names the lock that is held while a file is read and replaced.
	writeLockSuffix = ".write"
	// writeLockPatience is far longer than a write takes, unless its process is stopped.
	writeLockPatience = 3 * time.Second
	// A lock that another has is tried again after a pause, which doubles each time.
	firstLockPause   = 2 * time.Millisecond
	longestLockPause = 100 * time.Millisecond
)

// lock keeps other processes from a file. The system frees it if this one dies.
type lock struct {
	mu    sync.Mutex
	flock *flock.Flock

	// open, which the folder's mutex guards, is cleared when the game is closed.
	// The lock then lasts until its last change is written.
	open bool
}

func (f *folder) newLock(name string) *lock {
	lockName := workDir + "/" + path.Base(name) + ".lock"
	return &lock{flock: flock.New(f.path(lockName))}
}

// markOpen notes that this process is using a file, and returns the file's lock.
// That is not acquired until it is needed.
func (f *folder) markOpen(name string) *lock {
	f.mu.Lock()
	defer f.mu.Unlock()

	l := f.locks[name]
	if l == nil {
		l = f.newLock(name)
		f.locks[name] = l
	}
	l.open = true
	return l
}

// markClosed frees a file for other processes, once its last change is written.
func (f *folder) markClosed(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()

	if l := f.locks[name]; l != nil {
		l.open = false
		f.releaseIfDoneLocked(name)
	}
}

func (f *folder) isOpen(name string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.isOpenLocked(name)
}

func (f *folder) isOpenLocked(name string) bool {
	l := f.locks[name]
	return l != nil && l.open
}

// isClaimedLocked reports whether this process holds the lock of [Rooms.Claim].
func (f *folder) isClaimedLocked() bool {
	l := f.locks[roomsDir]
	return l != nil && l.flock.Locked()
}

// releaseIfDoneLocked lets go of a file's lock if the file is closed and has no change pending.
func (f *folder) releaseIfDoneLocked(name string) {
	l := f.locks[name]
	if l == nil || l.open || f.pending[name] != nil {
		return
	}

	l.release()
	delete(f.locks, name)
}

func (f *folder) releaseAll() {
	f.mu.Lock()
	defer f.mu.Unlock()

	for _, l := range f.locks {
		l.release()
	}
	clear(f.locks)
}

// acquire takes the lock, unless this process has it already. If another has, it
// returns [ErrOpenElsewhere].
func (l *lock) acquire() error {
	l.mu.Lock()
	defer l.mu.Unlock()

	if l.flock.Locked() {
		return nil
	}

	for range lockAttempts {
		locked, err := l.try()
		if err != nil {
			return err
		}
		if !locked {
			return ErrOpenElsewhere
		}
		if l.fileIsInPlace() {
			return nil
		}
		_ = l.flock.Unlock()
	}
	return ErrOpenElsewhere
}

// try makes the lock's folder only if the lock cannot be had without.
func (l *lock) try() (locked bool, err error) {
	locked, err = l.flock.TryLock()
	if err == nil {
		return locked, nil
	}

	if err := os.MkdirAll(filepath.Dir(l.flock.Path()), privateDir); err != nil {
		return false, err
	}
	return l.flock.TryLock()
}

// await takes the lock once its holder lets go, unless the context ends first.
// Where no lock can be made, there is nothing to wait for.
func (l *lock) await(ctx context.Context) error {
	refusals := 0

	for pause := firstLockPause; ; pause = min(2*pause, longestLockPause) {
		err := l.acquire()
		if errors.Is(err, fs.ErrNotExist) {
			// Another session of the same player has just removed the folder, as empty.
			err = l.acquire()
		}

		// Windows refuses to open a lock's file while its last holder removes it. It says
		// the same of a folder that may not be written, so that is waited out only briefly.
		changingHands := isInUse(err) && refusals < mostLockRefusals
		if changingHands {
			refusals++
		}
		if !changingHands && !errors.Is(err, ErrOpenElsewhere) {
			return nil
		}

		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// acquireSoon waits for a lock that nobody holds for long.
func (l *lock) acquireSoon() error {
	if l.acquire() == nil {
		return nil // as nearly always, and with no timer
	}

	ctx, cancel := context.WithTimeoutCause(context.Background(), writeLockPatience, errBusy)
	defer cancel()
	return l.await(ctx)
}

// fileIsInPlace reports whether the locked file is still the one of its name. The
// last holder removes it, perhaps just after this process has opened it, and a
// lock on a removed file keeps nobody out.
func (l *lock) fileIsInPlace() bool {
	held, heldErr := l.flock.Stat()
	named, namedErr := os.Stat(l.flock.Path())
	return heldErr == nil && namedErr == nil && os.SameFile(held, named)
}

// releaseKeepingFile lets go of the lock, and leaves its file for the next time.
func (l *lock) releaseKeepingFile() {
	l.mu.Lock()
	defer l.mu.Unlock()
	_ = l.flock.Unlock()
}

// release lets go of the lock and removes its file, if this process has it.
func (l *lock) release() {
	l.mu.Lock()
	defer l.mu.Unlock()

	if !l.flock.Locked() {
		return
	}

	// The file goes while it is still locked, so that it is nobody else's.
	// Windows removes no open file, so there it must go afterwards.
	removeErr := os.Remove(l.flock.Path())
	_ = l.flock.Unlock()
	if removeErr != nil {
		_ = os.Remove(l.flock.Path())
	}
}
