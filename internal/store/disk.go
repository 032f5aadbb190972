package store

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/rogpeppe/go-internal/robustio"
)

const (
	// maxFileBytes is far above the size of any file that the program makes.
	maxFileBytes = 1 << 20

	privateDir fs.FileMode = 0o700

	// A file has tempExtension while it is written. One that has not changed for
	// abandonedAfter was left by a killed process.
	tempExtension  = ".tmp"
	abandonedAfter = time.Hour
)

// WriteFile writes a file of a data folder aside and renames it into place, so that
// whenever the process or the machine dies, the old file or the new one is there whole.
func WriteFile(dir, name string, content []byte) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	parentErr := os.MkdirAll(filepath.Dir(path), privateDir)
	workErr := os.MkdirAll(filepath.Join(dir, workDir), privateDir)
	if err := errors.Join(parentErr, workErr); err != nil {
		return err
	}
	return replaceFile(dir, name, content)
}

// replaceFile is [WriteFile] where the folders exist.
func replaceFile(dir, name string, content []byte) error {
	return writeAside(dir, name, content, syncAndClose)
}

// writeAside writes a file under another name, has that finished, and renames it.
func writeAside(dir, name string, content []byte, finish func(*os.File) error) error {
	path := filepath.Join(dir, filepath.FromSlash(name))
	temp, err := os.CreateTemp(filepath.Join(dir, workDir), "*"+tempExtension)
	if err != nil {
		return err
	}

	_, writeErr := temp.Write(content)
	err = cmp.Or(writeErr, finish(temp))
	if err == nil {
		err = robustio.Rename(temp.Name(), path)
	}
	if err != nil {
		_ = os.Remove(temp.Name())
	}
	return err
}

// checkSpace returns why some content cannot be written in a data folder, if it cannot.
func checkSpace(dir string, content []byte) error {
	work := filepath.Join(dir, workDir)
	if err := os.MkdirAll(work, privateDir); err != nil {
		return err
	}
	temp, err := os.CreateTemp(work, "*"+tempExtension)
	if err != nil {
		return err
	}

	defer func() { _ = os.Remove(temp.Name()) }()
	_, writeErr := temp.Write(content)
	return cmp.Or(writeErr, syncAndClose(temp))
}

// syncAndClose returns once a file is on the disk itself, or with the first error.
func syncAndClose(file *os.File) error {
	syncErr := file.Sync()
	closeErr := file.Close()
	return cmp.Or(syncErr, closeErr)
}

// isInUse reports whether Windows has refused a file because another copy of the
// program has it open. That is never for long, and package robustio waits it out.
func isInUse(err error) bool {
	return robustio.IsEphemeralError(err) && !errors.Is(err, fs.ErrNotExist)
}

// readBuffers lets a read leave no more garbage than its file is long.
var readBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// readFile reads a file up to maxFileBytes. robustio.ReadFile has no such limit,
// so it gets only files that are in use.
func readFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if isInUse(err) {
		return robustio.ReadFile(path)
	}
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	buffer, _ := readBuffers.Get().(*bytes.Buffer)
	defer readBuffers.Put(buffer)

	buffer.Reset()
	_, err = buffer.ReadFrom(io.LimitReader(file, maxFileBytes))
	return bytes.Clone(buffer.Bytes()), err
}

// removeFile is os.Remove, but waits for a file that is in use. robustio.RemoveAll
// alone would also remove a whole folder of that name.
func removeFile(path string) error {
	err := os.Remove(path)
	if isInUse(err) {
		return robustio.RemoveAll(path)
	}
	return err
}

// removeAbandonedFiles removes the half-written files that killed processes have left.
func removeAbandonedFiles(work string) {
	entries, _ := os.ReadDir(work)
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) != tempExtension {
			continue
		}

		info, err := entry.Info()
		if err == nil && time.Since(info.ModTime()) > abandonedAfter {
			_ = os.Remove(filepath.Join(work, entry.Name()))
		}
	}
}
