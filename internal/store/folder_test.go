package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/pace"
)

func TestWhatCannotBeWrittenIsKeptAndTriedAgain(t *testing.T) {
	// A file in the folder's place stops even root, whom permissions do not.
	dir := filepath.Join(tempDir(t), "data")
	check(t, os.WriteFile(dir, nil, 0o600))
	s := open(t, Config{Dir: dir})

	saveAndRelease(t, s, "a")
	if s.Flush(t.Context()) == nil {
		t.Error("no warning")
	}
	if game, err := s.Resume(t.Context(), "a"); err != nil || game.Game.Len() != 1 {
		t.Errorf("the game was lost: %v", err)
	}

	check(t, os.Remove(dir))
	check(t, s.Close())
	if got := idsOnDisk(t, dir); got != "a" {
		t.Errorf("got %q", got)
	}
}

// slowQuota holds up the writer before each new file, until it is let go.
type slowQuota struct {
	Unlimited
	letGo chan struct{}
}

func (q slowQuota) Take() error {
	<-q.letGo
	return nil
}

func TestWhileTheDiskIsSlow(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		plant(t, dir, "games/old.json", fileOf(t, "a1"))
		quota := slowQuota{letGo: make(chan struct{})}
		s := open(t, Config{Dir: dir, Quota: quota})
		s.Save(classic(t, "a", "a1"))
		synctest.Wait()

		s.Save(classic(t, "a", "a1 b2"))
		check(t, s.Delete("old"))
		if got := ids(t, s); got != "a" {
			t.Errorf("before anything is written, the games are %q", got)
		}
		if _, err := open(t, Config{Dir: dir}).Resume(t.Context(), "old"); !errors.Is(err, ErrOpenElsewhere) {
			t.Errorf("a game that is still to be removed is not locked: %v", err)
		}

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := s.Flush(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("flushing gave %v", err)
		}

		close(quota.letGo)
		check(t, s.Flush(t.Context()))
		if game, err := open(t, Config{Dir: dir}).Game("a"); err != nil || game.Game.Len() != 2 {
			t.Errorf("the move made during a write was lost: %v", err)
		}
	})
}

// overdrawn returns a share whose owner must wait for any more work.
func overdrawn() pace.Share {
	share := pace.NewShares(1).Of("greedy")
	for range 3 {
		share.Charge(time.Second)
	}
	return share
}

// expectCharge checks that a call waits as long as an overdrawn share does for so much work.
func expectCharge(t *testing.T, work time.Duration, call func()) {
	t.Helper()
	want := overdrawn().Charge(work)

	began := time.Now()
	call()
	if got := time.Since(began); got != want {
		t.Errorf("waited %v, but %v of work is %v", got, work, want)
	}
}

func TestWritingIsPaidForExceptOnClosing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		flushed := open(t, Config{Dir: tempDir(t), Share: overdrawn()})
		expectCharge(t, 300*time.Microsecond, func() { saveAndRelease(t, flushed, "a") })

		closed := open(t, Config{Dir: tempDir(t), Share: overdrawn()})
		closed.Save(classic(t, "a", "a1"))
		expectCharge(t, 0, func() { check(t, closed.Close()) })
	})
}

// openSlow returns an overdrawn store, in which each piece of work seems to take so long.
func openSlow(t *testing.T, dir string, work time.Duration) *Store {
	s := open(t, Config{Dir: dir, Share: overdrawn()})
	var now time.Time
	var mu sync.Mutex
	s.folder.now = func() time.Time {
		mu.Lock()
		defer mu.Unlock()
		now = now.Add(work)
		return now
	}
	return s
}

func TestWorkIsChargedForAsLongAsItTakes(t *testing.T) {
	const work = 50 * time.Millisecond
	for name, use := range map[string]func(*Store){
		"a game":       func(s *Store) { _, _ = s.Game("0") },
		"the settings": func(s *Store) { _, _ = s.settings.read() },
		"the progress": func(s *Store) { _, _ = s.Progress() },
	} {
		synctest.Test(t, func(t *testing.T) {
			s := openSlow(t, folderOfGames(t, 1), work)
			use(s)

			got := s.config.Share.Charge(work)
			want := overdrawn().Charge(2 * work)
			if (got - want).Abs() > time.Microsecond {
				t.Errorf("after reading %s the wait is %v, want %v", name, got, want)
			}
		})
	}
}

func TestEncodingIsPaidForWithTheWrite(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openSlow(t, tempDir(t), 50*time.Millisecond)
		began := time.Now()
		saveAndRelease(t, s, "a")

		if got := time.Since(began); got < overdrawn().Charge(50*time.Millisecond) {
			t.Errorf("waited only %v", got)
		}
	})
}

func TestTheMakerOfARoomPaysForSavingItAndNobodyWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rooms := OpenRooms(tempDir(t))
		rooms.Shares = pace.NewShares(1)
		share := rooms.Shares.Of("greedy")
		for range 3 {
			share.Charge(time.Second)
		}

		rooms.Save(Room{ID: "a", Origin: "greedy", Seats: sampleSeats})
		check(t, rooms.Flush(t.Context()))
		if share.Charge(time.Millisecond) <= overdrawn().Charge(time.Millisecond) {
			t.Error("nothing was charged, or the writer waited")
		}
	})
}

func TestReadingManyGamesPaysAsItGoesAndStopsWhenTheContextEnds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openSlow(t, folderOfGames(t, 10), time.Second)
		s.folder.share.Settle(t.Context())

		// Each game takes a second, which an address pays for in eight, less what can be spared.
		ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
		defer cancel()

		games, problems := s.List(ctx)
		if len(games) == 0 || len(games) > 3 || problems != nil {
			t.Errorf("got %d games, and %v", len(games), problems)
		}
	})
}

func TestOnlyOldHalfWrittenFilesAreSwept(t *testing.T) {
	dir := tempDir(t)
	work := filepath.Join(dir, workDir)
	for name, age := range map[string]time.Duration{
		"old.tmp":  61 * time.Minute,
		"new.tmp":  50 * time.Minute,
		"old.lock": 61 * time.Minute,
	} {
		plant(t, work, name, "")
		modified := time.Now().Add(-age)
		check(t, os.Chtimes(filepath.Join(work, name), modified, modified))
	}

	saveAndRelease(t, open(t, Config{Dir: dir}), "a")
	if left := filesIn(t, work); !slices.Equal(left, []string{"new.tmp", "old.lock"}) {
		t.Errorf("left: %v", left)
	}
}

func TestAFailedWriteLeavesNoHalfWrittenFile(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the refusal is taken for a file in use, and waited out")
	}
	dir := tempDir(t)
	plant(t, dir, "taken/inner", "")

	err := WriteFile(dir, "taken", []byte("new"))
	if left := filesIn(t, dir); err == nil || !slices.Equal(left, []string{"taken/inner"}) {
		t.Errorf("got %v, and the files %v", err, left)
	}
}

func TestAFolderInAGamesPlaceIsNotDeleted(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, "games/a.json/inner", "")
	quota := new(fileQuota)
	s := open(t, Config{Dir: dir, Quota: quota})

	check(t, s.Delete("a"))
	if err := s.Flush(t.Context()); err == nil || !exists(dir, "games/a.json/inner") || quota.left != 0 {
		t.Errorf("got %v, and %d places were given back", err, quota.left)
	}
}

func TestFilesAndFoldersArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there are no permission bits")
	}
	dir := filepath.Join(tempDir(t), "data")
	saveAndRelease(t, open(t, Config{Dir: dir}), "a")

	for name, want := range map[string]fs.FileMode{".": 0o700, "games": 0o700, "work": 0o700, "games/a.json": 0o600} {
		info, err := os.Stat(filepath.Join(dir, name))
		check(t, err)
		if got := info.Mode().Perm(); got != want {
			t.Errorf("%s is %v, want %v", name, got, want)
		}
	}
}

func TestCauseLeavesOutThePath(t *testing.T) {
	for _, err := range []error{
		errNoSpace,
		&fs.PathError{Op: "write", Path: "/secret", Err: errNoSpace},
		fmt.Errorf("saving: %w", &os.LinkError{Op: "rename", Old: "/secret", New: "/too", Err: errNoSpace}),
	} {
		if got := Cause(err).Error(); got != "no space" {
			t.Errorf("%v: got %q", err, got)
		}
	}
}

func TestNoGameIsReadWhileADebtIsOwed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, Config{Dir: folderOfGames(t, 3), Share: overdrawn()})
		s.config.Share.Charge(time.Second)
		timings := 0
		s.folder.now = func() time.Time {
			timings++
			return time.Now()
		}

		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		if games, _ := s.List(ctx); games != nil || timings > 0 {
			t.Errorf("got %d games, after %d pieces of work were timed", len(games), timings)
		}
	})
}
