package store

import (
	"os"
	"runtime"
	"testing"
)

func TestALockKnowsWhenItsFileWasRemovedOrReplaced(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be removed")
	}
	l := newFolder(tempDir(t)).markOpen("a")
	check(t, l.acquire())
	defer l.release()
	if !l.fileIsInPlace() {
		t.Error("a fresh lock is not in place")
	}

	check(t, os.Remove(l.flock.Path()))
	if l.fileIsInPlace() {
		t.Error("a removed file is in place")
	}

	check(t, os.WriteFile(l.flock.Path(), nil, 0o600))
	if l.fileIsInPlace() {
		t.Error("another file of that name was taken for the locked one")
	}
}
