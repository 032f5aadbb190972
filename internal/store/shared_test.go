package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/coach"
)

func try(s *Store, id string, solved bool) {
	s.ChangeProgress(func(progress *coach.Progress) { progress.Note(id, solved) })
}

// blockWrites makes every write in a folder fail, until the function that it returns is called.
func blockWrites(t *testing.T, dir string) (unblock func()) {
	t.Helper()
	work := filepath.Join(dir, workDir)
	check(t, os.RemoveAll(work))
	plant(t, dir, workDir, "")
	return func() { check(t, os.Remove(work)) }
}

func TestCopiesLoseNoneOfEachOthersAttempts(t *testing.T) {
	const copies, tries = 4, 25
	dir := tempDir(t)

	var playing sync.WaitGroup
	for player := range copies {
		s := open(t, Config{Dir: dir})
		playing.Go(func() {
			for i := range tries {
				try(s, fmt.Sprint(player, "-", i), true)
				if progress, _ := s.Progress(); progress.Attempts != len(progress.Due) {
					t.Errorf("%d puzzles count as %d attempts", len(progress.Due), progress.Attempts)
				}
				if i%2 == 0 {
					_ = s.Flush(t.Context())
				}
			}
			if err := s.Close(); err != nil {
				t.Error(err)
			}
		})
	}
	playing.Wait()

	got, err := open(t, Config{Dir: dir}).Progress()
	if err != nil || got.Attempts != copies*tries || len(got.Due) != copies*tries {
		t.Errorf("got %d attempts at %d puzzles, %v", got.Attempts, len(got.Due), err)
	}
}

func TestACopyWhoseWriteFailedUndoesNothingNewer(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		unblock := blockWrites(t, dir)
		early := open(t, Config{Dir: dir, Now: time.Now})
		try(early, "both", false)
		try(early, "early", true)
		early.ChangeSettings(func(s *Settings) { *s = Settings{Theme: "wood", Rows: 9, Names: [2]string{"Ann"}} })
		early.Save(classic(t, "a", "a1"))
		if early.Close() == nil {
			t.Fatal("the write did not fail")
		}

		unblock()
		time.Sleep(time.Second)
		late := open(t, Config{Dir: dir, Now: time.Now})
		try(late, "both", true)
		late.ChangeSettings(func(s *Settings) { *s = Settings{Theme: "neon", Names: [2]string{1: "Bo"}} })
		late.Save(classic(t, "a", "a1 b2"))
		check(t, errors.Join(late.Close(), early.Close()))

		got := readContents(t, dir)
		if p := got.Progress; p.Attempts != 3 || !p.Solved("both") || !p.Solved("early") {
			t.Errorf("the progress is %+v", p)
		}
		if got.Settings != (Settings{Theme: "neon", Rows: 9, Names: [2]string{"Ann", "Bo"}}) {
			t.Errorf("the settings are %+v", got.Settings)
		}
		if moves := got.Games[0].Game.Len(); moves != 2 {
			t.Errorf("the game has %d moves", moves)
		}
	})
}

func TestAStoppedCopyThatHoldsTheLockDelaysOnlyTheWriter(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		held := newFolder(dir).newLock(progressPath + writeLockSuffix)
		check(t, held.acquire())
		s := open(t, Config{Dir: dir})

		began := time.Now()
		try(s, "a", true)
		synctest.Wait()
		if progress, _ := s.Progress(); progress.Attempts != 1 || time.Since(began) > 0 {
			t.Errorf("got %+v after %v", progress, time.Since(began))
		}
		if err := s.Flush(t.Context()); !errors.Is(err, errBusy) {
			t.Errorf("got %v", err)
		}

		held.release()
		time.Sleep(2 * firstRetryDelay)
		synctest.Wait()
		if got := readContents(t, dir).Progress; got.Attempts != 1 {
			t.Errorf("got %+v", got)
		}
	})
}

func TestImportsTakeTurns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		first := open(t, Config{Dir: dir})
		check(t, first.LockImports(t.Context(), func() { t.Error("the first had to wait") }))
		time.AfterFunc(time.Minute, func() {
			first.Save(classic(t, "a", "a1"))
			_ = first.Close()
		})

		waited := false
		second := open(t, Config{Dir: dir})
		check(t, second.LockImports(t.Context(), func() { waited = true }))
		if got := ids(t, second); got != "a" || !waited {
			t.Errorf("found %q, and waited: %v", got, waited)
		}
	})
}

func TestAnAttemptCountsOnceWhileItIsBeingWritten(t *testing.T) {
	s := open(t, Config{Dir: tempDir(t)})
	var justAfterRenaming coach.Progress
	s.folder.afterCreate = func() { justAfterRenaming, _ = s.Progress() }

	try(s, "a", true)
	check(t, s.Flush(t.Context()))
	if justAfterRenaming.Attempts != 1 {
		t.Errorf("got %+v", justAfterRenaming)
	}
}
