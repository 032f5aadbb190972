package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"tictactoe/internal/pace"
)

// The layout of a data folder.
const (
	gamesDir = "games"
	// These have what is kept beside a game, under its ID.
	studiesDir = "studies"
	reviewsDir = "reviews"

	roomsDir = "rooms"
	// workDir holds locks and half-written files, and nothing that need be kept.
	workDir   = "work"
	extension = ".json"
)

// folder is a directory whose files are written in the background, each replaced
// whole. Only the newest content of a file is written. Until that has succeeded
// it is kept in memory, where reads find it: so a folder that cannot be written,
// or has no directory at all, still works until the program ends.
//
// A file's name is its path within the folder, with forward slashes. A method
// whose name ends in Locked is called with mu held.
type folder struct {
	dir   string
	quota Quota
	// afterCreate is called by the writer after it has made a new file.
	afterCreate func()

	// filesAtOnce is how many files the writer works on together, each after passing the gate.
	filesAtOnce int
	gate        Gate

	// share slows the writer down until stopPacing is called, which ends pacing.
	share      pace.Share
	pacing     context.Context
	stopPacing context.CancelFunc
	// now times the work that the share pays for.
	now func() time.Time

	// sweepOnce has the first write clear up after killed processes.
	sweepOnce sync.Once
	// diskFailed, which only the writer uses, is set if the disk refused the latest file.
	diskFailed atomic.Bool

	mu      sync.Mutex
	pending map[string]*change
	locks   map[string]*lock
	// live has the checksums of the live files.
	live map[string]uint64
	// writerDone is closed when the writer stops, and nil if none runs.
	writerDone chan struct{}
	// leftUnwritten is why the last writer to end left a file unwritten, if it did.
	leftUnwritten error
	// retryTimer is nil unless something has failed, and retryDelay is its latest wait.
	retryTimer *time.Timer
	retryDelay time.Duration
	closed     bool
}

// revision returns what is to replace a file's old content, or nil if that is
// to stay. Old is nil if there is no file, and late is set if an earlier attempt
// has failed. After an error the file is left alone for good.
type revision func(old []byte, late bool) ([]byte, error)

// change is what is still to be done to a file.
type change struct {
	revise revision
	// removes is set if the file is to go, unless revise objects.
	removes bool
	// content makes what reads find meanwhile. A [sharedFile] has none.
	content func() []byte
	// live is set if the file will soon be replaced again, whatever it holds.
	live bool
	// done, if set, is told how each attempt ended.
	done func(failure error)

	// failure is why the latest attempt failed. It is cleared for another attempt.
	failure error
	// tried is set from the first attempt on.
	tried bool
}

func newFolder(dir string) *folder {
	pacing, stopPacing := context.WithCancel(context.Background())
	return &folder{
		dir:         dir,
		quota:       Unlimited{},
		afterCreate: func() {},
		filesAtOnce: 1,
		pacing:      pacing,
		stopPacing:  stopPacing,
		now:         time.Now,
		pending:     map[string]*change{},
		locks:       map[string]*lock{},
		live:        map[string]uint64{},
	}
}

func (f *folder) inMemory() bool { return f.dir == "" }

func (f *folder) path(name string) string {
	return filepath.Join(f.dir, filepath.FromSlash(name))
}

// remove removes a file, if there is one that passes a check. It never waits for the disk.
func (f *folder) remove(name string, check func(content []byte) error) {
	f.submit(name, removal(check))
}

func removal(check func(content []byte) error) *change {
	revise := func(old []byte, _ bool) ([]byte, error) {
		if old == nil {
			return nil, nil
		}
		return nil, check(old)
	}
	return &change{removes: true, revise: revise}
}

// refuse notes that a file is not to be written, for flush to report.
func (f *folder) refuse(name string, reason error) {
	f.submit(name, &change{failure: Problem{Name: name, Err: reason}, tried: true})
}

// submit replaces whatever was still to be done to a file.
func (f *folder) submit(name string, c *change) {
	f.mu.Lock()
	defer f.mu.Unlock()

	if c.removes && f.inMemory() {
		delete(f.pending, name)
		return
	}
	f.pending[name] = c
	f.startWriterLocked()
}

// pendingChange returns nil if the disk has a file's newest content, or the last that it will get.
func (f *folder) pendingChange(name string) *change {
	f.mu.Lock()
	defer f.mu.Unlock()

	c := f.pending[name]
	if c == nil || IsProblem(c.failure) {
		return nil
	}
	return c
}

func (f *folder) isBeingRemoved(name string) bool {
	c := f.pendingChange(name)
	return c != nil && c.removes
}

func (f *folder) isOnDisk(name string) bool {
	if f.inMemory() {
		return false
	}

	_, err := os.Lstat(f.path(name))
	return err == nil
}

// read returns a file's newest content, written yet or not.
func (f *folder) read(name string) ([]byte, error) {
	if c := f.pendingChange(name); c != nil {
		if c.removes {
			return nil, fs.ErrNotExist
		}
		return c.content(), nil
	}

	if f.inMemory() {
		return nil, fs.ErrNotExist
	}
	return readFile(f.path(name))
}

// readIfThere returns what the disk has of a file, which is nil if there is none.
func (f *folder) readIfThere(name string) ([]byte, error) {
	content, err := readFile(f.path(name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return content, err
}

// stat describes a file whose newest content is on disk, and else returns nil.
func (f *folder) stat(name string) fs.FileInfo {
	if f.inMemory() || f.pendingChange(name) != nil {
		return nil
	}

	info, _ := os.Stat(f.path(name))
	return info
}

// list returns the IDs of the files in a subfolder, written yet or not, in order.
func (f *folder) list(subfolder string) ([]ID, error) {
	// The other way round, a file that is written meanwhile would be in neither list.
	pending := f.listPending(subfolder)
	written, err := f.listOnDisk(subfolder)

	ids := slices.Concat(pending, written)
	slices.Sort(ids)
	return slices.Compact(ids), err
}

func (f *folder) listPending(subfolder string) []ID {
	f.mu.Lock()
	defer f.mu.Unlock()

	var ids []ID
	for name, c := range f.pending {
		base, ok := strings.CutPrefix(name, subfolder+"/")
		if ok && !IsProblem(c.failure) {
			ids = append(ids, ID(strings.TrimSuffix(base, extension)))
		}
	}
	return ids
}

// listOnDisk returns the IDs in order. With an error, it returns those that it found before.
func (f *folder) listOnDisk(subfolder string) ([]ID, error) {
	if f.inMemory() {
		return nil, nil
	}
	entries, err := os.ReadDir(f.path(subfolder))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}

	ids := make([]ID, 0, len(entries))
	for _, entry := range entries {
		base, hasExtension := strings.CutSuffix(entry.Name(), extension)
		isFileOrLink := entry.Type().IsRegular() || entry.Type() == fs.ModeSymlink
		if hasExtension && isFileOrLink {
			ids = append(ids, ID(base))
		}
	}
	return ids, err
}
