package store

import (
	"os"
	"path/filepath"
	"sync/atomic"
	"syscall"
)

// Quota bounds the files of many folders together.
type Quota interface {
	// Take is asked before a file is made, and may refuse.
	Take() error
	// Give is told when a file is gone.
	Give()
}

// Unlimited is a quota that never refuses.
type Unlimited struct{}

// Take implements [Quota].
func (Unlimited) Take() error { return nil }

// Give implements [Quota].
func (Unlimited) Give() {}

// removeUnusedFolder follows a file's removal, or a failure to make it. Under a
// quota, a folder lasts only as long as it holds a file that counts.
func (a *attempt) removeUnusedFolder() {
	_, noQuota := a.quota.(Unlimited)
	if noQuota || a.isOnDisk(a.name) {
		return
	}

	if a.gameLock != nil {
		a.gameLock.release() // or its file would keep the folder from being empty
	}
	removeIfEmpty(a.dir)
}

// TakeStock counts the files that a quota bounds, in a folder of players' folders,
// and removes the folders that hold nothing. What cannot be listed goes uncounted.
func TakeStock(playersDir string) int {
	players, _ := os.ReadDir(playersDir)

	var total atomic.Int64
	inParallel(len(players), filesAtOnce, func(i int) {
		dir := filepath.Join(playersDir, players[i].Name())
		files := 0
		for _, subfolder := range []string{".", gamesDir, studiesDir, reviewsDir} {
			files += countFiles(filepath.Join(dir, subfolder))
		}
		if files == 0 {
			removeIfEmpty(dir)
		}
		total.Add(int64(files))
	})
	return int(total.Load())
}

func countFiles(dir string) int {
	entries, _ := os.ReadDir(dir)

	count := 0
	for _, entry := range entries {
		if filepath.Ext(entry.Name()) == extension {
			count++
		}
	}
	return count
}

// removeIfEmpty removes a player's folder, or the parts of it that hold nothing.
func removeIfEmpty(dir string) {
	for _, subfolder := range []string{gamesDir, studiesDir, reviewsDir, workDir, "."} {
		// os.Remove would also remove a file or a link of that name.
		_ = syscall.Rmdir(filepath.Join(dir, subfolder))
	}
}
