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
	"time"

	"tictactoe/internal/pace"
)

// The layout of a data folder.
const (
	gamesDir = "games"
	roomsDir = "rooms"
	// workDir holds locks and half-written files, and nothing that need be kept.
	workDir   = "work"
	extension = ".json"
)

// What is charged to a [pace.Share] for one file.
const (
	statCost  = 8 * time.Microsecond
	readCost  = 40 * time.Microsecond
	writeCost = 300 * time.Microsecond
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

	// share slows the writer down until stopPacing is called, which ends pacing.
	share      pace.Share
	pacing     context.Context
	stopPacing context.CancelFunc

	// sweepOnce has the first write clear up after killed processes.
	sweepOnce sync.Once

	mu      sync.Mutex
	pending map[string]*change
	locks   map[string]*lock
	// writerDone is closed when the writer stops, and nil if none runs.
	writerDone chan struct{}
}

// change is what is still to be done to a file.
type change struct {
	// content is nil if the file is to be removed.
	content []byte
	// failure is why the latest attempt failed. It is cleared for another attempt.
	failure error
	// tried is set from the first attempt on.
	tried bool
}

func (c *change) removes() bool { return c.content == nil }

func newFolder(dir string) *folder {
	pacing, stopPacing := context.WithCancel(context.Background())
	return &folder{
		dir:         dir,
		quota:       unlimited{},
		afterCreate: func() {},
		pacing:      pacing,
		stopPacing:  stopPacing,
		pending:     map[string]*change{},
		locks:       map[string]*lock{},
	}
}

func (f *folder) inMemory() bool { return f.dir == "" }

func (f *folder) path(name string) string {
	return filepath.Join(f.dir, filepath.FromSlash(name))
}

// put gives a file new content. It never waits for the disk.
func (f *folder) put(name string, content []byte) {
	f.mu.Lock()
	defer f.mu.Unlock()

	f.pending[name] = &change{content: content}
	f.startWriterLocked()
}

// remove removes a file, if there is one. It never waits for the disk.
func (f *folder) remove(name string) {
	f.mu.Lock()
	defer f.mu.Unlock()

	if f.inMemory() {
		delete(f.pending, name)
		return
	}
	f.pending[name] = &change{content: nil}
	f.startWriterLocked()
}

// pendingChange returns nil if the disk has a file's newest content.
func (f *folder) pendingChange(name string) *change {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.pending[name]
}

func (f *folder) isBeingRemoved(name string) bool {
	c := f.pendingChange(name)
	return c != nil && c.removes()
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
		if c.removes() {
			return nil, fs.ErrNotExist
		}
		return c.content, nil
	}

	if f.inMemory() {
		return nil, fs.ErrNotExist
	}
	return readFile(f.path(name))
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
	for name := range f.pending {
		if base, ok := strings.CutPrefix(name, subfolder+"/"); ok {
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
