package store

import (
	"path/filepath"
	"syscall"
)

// Quota bounds the files of many folders together.
type Quota interface {
	// Take is asked before a file is made, and may refuse.
	Take() error
	// Give is told when a file is gone.
	Give()
}

type unlimited struct{}

func (unlimited) Take() error { return nil }
func (unlimited) Give()       {}

// returnToQuota frees the place of a file that is gone. Under a quota, a folder
// lasts only as long as it holds a file that counts.
func (f *folder) returnToQuota(fileLock *lock) {
	if _, ok := f.quota.(unlimited); ok {
		return
	}
	f.quota.Give()

	if fileLock != nil {
		fileLock.release() // or its file would keep the folder from being empty
	}
	RemoveIfEmpty(f.dir)
}

// RemoveIfEmpty removes a player's folder, or the parts of it that hold nothing.
func RemoveIfEmpty(dir string) {
	for _, subfolder := range []string{gamesDir, workDir, "."} {
		// os.Remove would also remove a file or a link of that name.
		_ = syscall.Rmdir(filepath.Join(dir, subfolder))
	}
}
