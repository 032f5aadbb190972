package store

import (
	"cmp"
	"errors"
	"os"
	"path"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
)

// ErrOpenElsewhere reports a game that another copy of the program is playing.
var ErrOpenElsewhere = errors.New("that game is open in another copy of tictactoe")

// lock keeps other processes from a file. The system frees it if this one dies.
type lock struct {
	mu   sync.Mutex
	file *flock.Flock
	// wanted, which the folder's mutex guards, is cleared when the game is closed.
	// The lock then lasts until its last change is written.
	wanted bool
}

// want returns the lock of a file, which is not taken until it is needed.
func (f *folder) want(name string) *lock {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.locks[name] == nil {
		f.locks[name] = &lock{file: flock.New(f.path(workDir + "/" + path.Base(name) + ".lock"))}
	}
	f.locks[name].wanted = true
	return f.locks[name]
}

func (f *folder) wants(name string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.locks[name] != nil && f.locks[name].wanted
}

func (f *folder) unwant(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if l := f.locks[name]; l != nil {
		l.wanted = false
		f.settle(name)
	}
}

// settle lets go of a lock that has done its work. The folder's mutex is held.
func (f *folder) settle(name string) {
	if l := f.locks[name]; l != nil && !l.wanted && f.pending[name] == nil {
		l.release()
		delete(f.locks, name)
	}
}

// acquire does nothing if the lock is already held.
func (l *lock) acquire() error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file.Locked() {
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(l.file.Path()), 0o700); err != nil {
		return err
	}
	// The last holder removes the file, perhaps just after we opened it. A lock
	// on a removed file keeps nobody out, so it is taken again.
	for range 3 {
		if got, err := l.file.TryLock(); err != nil || !got {
			return cmp.Or(err, ErrOpenElsewhere)
		}
		held, heldErr := l.file.Stat()
		named, namedErr := os.Stat(l.file.Path())
		if heldErr == nil && namedErr == nil && os.SameFile(held, named) {
			return nil
		}
		_ = l.file.Unlock()
	}
	return ErrOpenElsewhere
}

func (l *lock) release() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.file.Locked() {
		stillOpen := os.Remove(l.file.Path()) != nil // Windows removes no open file
		if _ = l.file.Unlock(); stillOpen {
			_ = os.Remove(l.file.Path())
		}
	}
}
