package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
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
	exists := err == nil
	if content == nil {
		if !exists {
			return nil
		}
		if err = os.Remove(path); err == nil {
			f.quota.Give()
		}
		return err
	}
	if exists {
		return f.replace(path, content, guard)
	}
	if err := f.quota.Take(); err != nil {
		return err
	}
	if err := f.replace(path, content, guard); err != nil {
		f.quota.Give()
		return err
	}
	f.grown()
	return nil
}

// replace writes a file aside and renames it into place, so that whenever the
// process or the machine dies, the old file or the new one is there whole.
func (f *folder) replace(path string, content []byte, guard *lock) error {
	work := f.path(workDir)
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.MkdirAll(work, 0o700)); err != nil {
		return err
	}
	if guard != nil {
		if err := guard.acquire(); errors.Is(err, ErrOpenElsewhere) {
			return err
		}
	}
	if !f.swept {
		f.swept = true
		sweep(work)
	}
	aside, err := os.CreateTemp(work, "*.tmp")
	if err != nil {
		return err
	}
	_, err = aside.Write(content)
	if err = cmp.Or(err, aside.Sync(), aside.Close()); err == nil {
		err = os.Rename(aside.Name(), path)
	}
	if err != nil {
		_ = os.Remove(aside.Name())
	}
	return err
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
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	content := bytes.NewBuffer(make([]byte, 0, 2*bytes.MinRead))
	_, err = content.ReadFrom(io.LimitReader(file, maxFileBytes))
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
