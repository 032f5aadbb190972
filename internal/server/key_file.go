package server

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"sync"
	"time"

	"charm.land/log/v2"

	"tictactoe/internal/room"
)

const (
	// keyCheckInterval is how often a file of keys is read. Its size and time are no guide: both can outlast a change.
	keyCheckInterval = time.Second
	// checksToBeSure is how often in a row a key must be missing, or a file unreadable,
	// for that to count. Until then, somebody may be halfway through writing the file.
	checksToBeSure = 5

	maxKeyFileBytes = 16 << 20
)

// keyFile is a list of keys that follows a file. A key counts as soon as the file
// has it, and until the file has lacked it for some checks.
type keyFile struct {
	// title is what messages call the list, as "banned keys".
	title string
	path  string
	parse lineParser
	// isStream is set for a pipe or a device, which can be read only once.
	isStream bool

	// These belong to whoever calls check. content is the last that was good, and listed is its keys.
	content []byte
	listed  []room.Identity
	// leaving counts the checks for which each key in force has not been listed.
	leaving      map[room.Identity]int
	failedChecks int
	// warning is the last that was logged, or empty if the file has been good since.
	warning string

	mu      sync.RWMutex
	inForce map[room.Identity]bool
}

// openKeyFile reads a file for the first time. With no path the list is empty, and stays so.
func openKeyFile(title, path string, parse lineParser) (*keyFile, error) {
	f := &keyFile{
		title:   title,
		path:    path,
		parse:   parse,
		leaving: map[room.Identity]int{},
		inForce: map[room.Identity]bool{},
	}
	if path == "" {
		return f, nil
	}

	f.isStream = isIrregular(path)
	if _, err := f.read(); err != nil {
		return nil, fmt.Errorf("cannot read the %s: %w", title, err)
	}
	f.takeListed()
	return f, nil
}

func isIrregular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && !info.Mode().IsRegular()
}

// given reports whether the host has named a file.
func (f *keyFile) given() bool { return f.path != "" }

func (f *keyFile) canChange() bool { return f.given() && !f.isStream }

func (f *keyFile) has(key room.Identity) bool {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return f.inForce[key]
}

func (f *keyFile) keys() []room.Identity {
	f.mu.RLock()
	defer f.mu.RUnlock()
	return slices.Sorted(maps.Keys(f.inForce))
}

// check reads the file again, and reports whether the keys in force have changed.
func (f *keyFile) check(logger *log.Logger) bool {
	if !f.canChange() {
		return false
	}

	differs, err := f.readAgain()
	if err != nil {
		f.noteFailure(logger, err)
		return false
	}
	f.noteSuccess(logger)

	added := differs && f.takeListed()
	removed := f.dropUnlisted()
	if !added && !removed {
		return false
	}

	logger.Info("the "+f.title+" have changed", "keys", len(f.keys()))
	return true
}

func (f *keyFile) readAgain() (differs bool, err error) {
	if isIrregular(f.path) { // opening a pipe would wait for ever
		return false, fmt.Errorf("%s is no ordinary file", f.path)
	}
	return f.read()
}

// read brings the listed keys up to date, and reports whether the file differs from the last good one.
func (f *keyFile) read() (differs bool, err error) {
	content, err := readBounded(f.path)
	if err != nil || bytes.Equal(content, f.content) {
		return false, err
	}

	listed, err := parseKeyLines(f.path, content, f.parse)
	if err != nil {
		return false, err
	}
	f.content = content
	f.listed = listed
	return true, nil
}

func readBounded(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	content, err := io.ReadAll(io.LimitReader(file, maxKeyFileBytes+1))
	if len(content) > maxKeyFileBytes {
		return nil, fmt.Errorf("%s is over %d MiB", path, maxKeyFileBytes>>20)
	}
	return content, err
}

// takeListed puts the listed keys in force, and has all others begin to leave. It reports whether any is new.
func (f *keyFile) takeListed() (added bool) {
	f.mu.Lock()
	defer f.mu.Unlock()

	leaving := map[room.Identity]int{}
	for key := range f.inForce {
		leaving[key] = f.leaving[key]
	}

	before := len(f.inForce)
	for _, key := range f.listed {
		f.inForce[key] = true
		delete(leaving, key)
	}
	f.leaving = leaving
	return len(f.inForce) > before
}

// dropUnlisted counts a check against each key that is leaving, and reports whether any has now left.
func (f *keyFile) dropUnlisted() (removed bool) {
	f.mu.Lock()
	defer f.mu.Unlock()

	for key := range f.leaving {
		f.leaving[key]++
		if f.leaving[key] >= checksToBeSure {
			delete(f.leaving, key)
			delete(f.inForce, key)
			removed = true
		}
	}
	return removed
}

// noteFailure warns once of each cause that lasts.
func (f *keyFile) noteFailure(logger *log.Logger, cause error) {
	f.failedChecks++
	if f.failedChecks < checksToBeSure || f.warning == cause.Error() {
		return
	}

	f.warning = cause.Error()
	logger.Warn("cannot read the "+f.title+", so the last good list stays in force", "reason", cause)
}

func (f *keyFile) noteSuccess(logger *log.Logger) {
	if f.warning != "" {
		logger.Info("the " + f.title + " can be read again")
	}
	f.failedChecks = 0
	f.warning = ""
}
