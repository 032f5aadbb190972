package store

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"tictactoe/internal/pace"
)

const (
	gamesDir, roomsDir = "games", "rooms"
	// workDir holds locks and half-written files, and nothing that need be kept.
	workDir   = "work"
	extension = ".json"
	// maxFileBytes is far above the 2.5 KB of the longest game.
	maxFileBytes = 1 << 20
)

// folder is a directory whose files are written in the background, each replaced
// whole. Only the newest content of a file is written. Until that has succeeded
// it is kept in memory, where reads find it: so a folder that cannot be written,
// or has no directory at all, still works until the program ends.
type folder struct {
	dir   string
	quota Quota
	// grown is called by the writer after it has made a new file.
	grown func()
	// share slows the writer down, until closing ends.
	share   pace.Share
	closing context.Context
	hurry   context.CancelFunc

	mu      sync.Mutex
	pending map[string]*change
	// idle is closed when the writer stops, and nil if none runs.
	idle  chan struct{}
	swept bool
	locks map[string]*lock
}

// change is a file's next content, or nil to remove it.
type change struct {
	content []byte
	// failure is why the latest attempt failed; tried stays set when it is tried again.
	failure error
	tried   bool
}

func newFolder(dir string, quota Quota, grown func()) *folder {
	f := &folder{dir: dir, quota: quota, grown: grown, pending: map[string]*change{}, locks: map[string]*lock{}}
	f.closing, f.hurry = context.WithCancel(context.Background())
	return f
}

func (f *folder) path(name string) string { return filepath.Join(f.dir, filepath.FromSlash(name)) }

// put never waits for the disk.
func (f *folder) put(name string, content []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.dir == "" && content == nil {
		delete(f.pending, name)
		return
	}
	f.pending[name] = &change{content: content}
	f.wake()
}

// wake starts the writer, and has it try again what has failed. The lock is held.
func (f *folder) wake() {
	if f.dir != "" && f.idle == nil {
		for _, c := range f.pending {
			c.failure = nil
		}
		f.idle = make(chan struct{})
		go f.write()
	}
}

// write goes round the changed files, so that a busy one cannot starve the rest.
func (f *folder) write() {
	f.mu.Lock()
	defer f.mu.Unlock()
	for again := true; again; {
		again = false
		for _, name := range slices.Collect(maps.Keys(f.pending)) {
			c, guard := f.pending[name], f.locks[name]
			if c == nil || c.failure != nil {
				continue
			}
			again = true
			f.mu.Unlock()
			err := f.apply(name, c.content, guard)
			f.mu.Lock()
			if c.failure, c.tried = err, true; err == nil && f.pending[name] == c {
				delete(f.pending, name)
			}
			f.settle(name)
		}
	}
	close(f.idle)
	f.idle = nil
}

// flush waits for the writer, and returns why a file is still unwritten, if one is.
func (f *folder) flush(ctx context.Context) error {
	f.mu.Lock()
	idle := f.idle
	f.mu.Unlock()
	if idle != nil {
		select {
		case <-idle:
		case <-ctx.Done():
			return ctx.Err()
		}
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

// close tries once more what has failed, and lets go of every lock.
func (f *folder) close() error {
	f.hurry()
	_ = f.flush(context.Background())
	f.mu.Lock()
	f.wake()
	f.mu.Unlock()
	err := f.flush(context.Background())
	f.mu.Lock()
	defer f.mu.Unlock()
	for name, l := range f.locks {
		l.release()
		delete(f.locks, name)
	}
	return err
}

// read returns a file's newest content, written yet or not.
func (f *folder) read(name string) ([]byte, error) {
	f.mu.Lock()
	c := f.pending[name]
	f.mu.Unlock()
	switch {
	case c != nil && c.content != nil:
		return c.content, nil
	case c != nil, f.dir == "":
		return nil, fs.ErrNotExist
	}
	return readFile(f.path(name))
}

// removing reports whether a file is about to be removed.
func (f *folder) removing(name string) bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.pending[name] != nil && f.pending[name].content == nil
}

// stat describes a file whose newest content is on disk, and else returns nil.
func (f *folder) stat(name string) fs.FileInfo {
	f.mu.Lock()
	changing := f.pending[name] != nil
	f.mu.Unlock()
	if changing || f.dir == "" {
		return nil
	}
	info, _ := os.Stat(f.path(name))
	return info
}

// list returns the names of the files in a subfolder, written yet or not, in order
// and without the extension.
func (f *folder) list(sub string) ([]string, error) {
	var names []string
	// First, since a file that is written meanwhile would be missed the other way round.
	f.mu.Lock()
	for name := range f.pending {
		if base, ok := strings.CutPrefix(name, sub+"/"); ok {
			names = append(names, strings.TrimSuffix(base, extension))
		}
	}
	f.mu.Unlock()
	written, err := f.listOnDisk(sub)
	names = append(names, written...)
	slices.Sort(names)
	return slices.Compact(names), err
}

func (f *folder) listOnDisk(sub string) (names []string, err error) {
	if f.dir == "" {
		return nil, nil
	}
	entries, err := os.ReadDir(f.path(sub))
	for _, entry := range entries {
		if base, ok := strings.CutSuffix(entry.Name(), extension); ok && entry.Type()&fs.ModeType&^fs.ModeSymlink == 0 {
			names = append(names, base)
		}
	}
	if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return names, err
}
