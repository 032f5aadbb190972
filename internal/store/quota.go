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

// removeUnusedFolder follows a file's removal, or a failure to make it. Under a
// quota, a folder lasts only as long as it holds a file that counts.
func (a *attempt) removeUnusedFolder() {
	_, noQuota := a.quota.(unlimited)
	if noQuota || a.isOnDisk(a.name) {
		return
	}

	if a.gameLock != nil {
		a.gameLock.release() // or its file would keep the folder from being empty
	}
	RemoveIfEmpty(a.dir)
}

// RemoveIfEmpty removes a player's folder, or the parts of it that hold nothing.
func RemoveIfEmpty(dir string) {
	for _, subfolder := range []string{gamesDir, workDir, "."} {
		// os.Remove would also remove a file or a link of that name.
		_ = syscall.Rmdir(filepath.Join(dir, subfolder))
	}
}
