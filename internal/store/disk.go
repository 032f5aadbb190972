package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// Quota bounds the files of many folders together.
type Quota interface {
	// Take is asked before a file is made, and Give is told when one is gone.
	Take() error
	Give()
}

type unlimited struct{}

func (unlimited) Take() error { return nil }
func (unlimited) Give()       {}

// apply makes one change on disk. Only the writer calls it.
func (f *folder) apply(name string, content []byte, guard *lock) error {
	path := f.path(name)
	_, err := os.Lstat(path)
	switch exists := err == nil; {
	case content == nil && !exists:
		return nil
	case content == nil:
		if err = withRetry(func() error { return os.Remove(path) }); err == nil {
			f.giveBack(guard)
		}
		return err
	case exists:
		return f.replace(name, content, guard)
	}
	if err := f.quota.Take(); err != nil {
		return err
	}
	if err := f.replace(name, content, guard); err != nil {
		f.giveBack(guard)
		return err
	}
	f.grown()
	return nil
}

// giveBack frees the place of a file that is gone. Under a quota, a folder lasts
// only as long as it holds a file that counts.
func (f *folder) giveBack(guard *lock) {
	if f.quota.Give(); f.quota == Quota(unlimited{}) {
		return
	}
	if guard != nil {
		guard.release()
	}
	RemoveIfEmpty(f.dir)
}

// RemoveIfEmpty removes a player's folder, or the parts of it that hold nothing.
func RemoveIfEmpty(dir string) {
	for _, sub := range [...]string{gamesDir, workDir, "."} {
		_ = syscall.Rmdir(filepath.Join(dir, sub))
	}
}

func (f *folder) replace(name string, content []byte, guard *lock) (err error) {
	f.share.Pay(f.closing, writeCost)
	if !f.swept {
		f.swept = true
		sweep(f.path(workDir))
	}
	if guard != nil && errors.Is(guard.acquire(), ErrOpenElsewhere) {
		return ErrOpenElsewhere
	}
	// Another session of the same player may remove an empty folder meanwhile.
	if err = WriteFile(f.dir, name, content); errors.Is(err, fs.ErrNotExist) {
		err = WriteFile(f.dir, name, content)
	}
	return err
}

// WriteFile writes a file of a data folder aside and renames it into place, so that
// whenever the process or the machine dies, the old file or the new one is there whole.
func WriteFile(dir, name string, content []byte) error {
	path, work := filepath.Join(dir, filepath.FromSlash(name)), filepath.Join(dir, workDir)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.MkdirAll(work, 0o700)); err != nil {
		return err
	}
	aside, err := os.CreateTemp(work, "*.tmp")
	if err != nil {
		return err
	}
	_, err = aside.Write(content)
	if err = cmp.Or(err, aside.Sync(), aside.Close()); err == nil {
		err = withRetry(func() error { return os.Rename(aside.Name(), path) })
	}
	if err != nil {
		_ = os.Remove(aside.Name())
	}
	return err
}

// withRetry does something to a file. Windows refuses while another copy of the
// program has that file open, which is never for long.
func withRetry(do func() error) error { return retryInUse(runtime.GOOS, do) }

func retryInUse(system string, do func() error) error {
	const accessDenied, sharingViolation = syscall.Errno(5), syscall.Errno(32)
	for wait := time.Millisecond; ; wait *= 2 {
		err := do()
		if inUse := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation); !inUse || system != "windows" || wait > time.Second/2 {
			return err
		}
		time.Sleep(wait)
	}
}

// sweep removes half-written files that a killed process left long ago.
func sweep(work string) {
	entries, _ := os.ReadDir(work)
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && filepath.Ext(entry.Name()) == ".tmp" && time.Since(info.ModTime()) > time.Hour {
			_ = os.Remove(filepath.Join(work, entry.Name()))
		}
	}
}

func readFile(path string) ([]byte, error) {
	var file *os.File
	if err := withRetry(func() (err error) { file, err = os.Open(path); return err }); err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content := bytes.NewBuffer(make([]byte, 0, 2*bytes.MinRead))
	_, err := content.ReadFrom(io.LimitReader(file, maxFileBytes))
	return content.Bytes(), err
}

// Cause returns what went wrong with a file, without its path.
func Cause(err error) error {
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return path.Err
	}
	if link, ok := errors.AsType[*os.LinkError](err); ok {
		return link.Err
	}
	return err
}
