package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// saveOnline saves game "a" as a room does, and waits for the outcome.
func saveOnline(t *testing.T, s *Store, moves string) error {
	game := classic(t, "a", moves)
	game.Opponent.Name = "bob"
	s.Save(game)
	return s.Flush(t.Context())
}

func TestALiveGameKeepsWhatAnotherCopyAddsBetweenMoves(t *testing.T) {
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	check(t, saveOnline(t, s, "a1"))
	plant(t, dir, "games/a.json", strings.Replace(contentOf(t, dir, "games/a.json"), "{", `{"later": 1,`, 1))

	for _, moves := range []string{"a1 b2", "a1 b2 c3", "a1 b2 c3 a2"} {
		check(t, saveOnline(t, s, moves))
		content := contentOf(t, dir, "games/a.json")
		if !strings.Contains(content, `"later": 1`) || !strings.Contains(content, strings.ToUpper(moves)) {
			t.Fatalf("after %s the file is %s", moves, content)
		}
	}
}

func TestALiveGameIsLeftAloneOnceANewerReleaseHasWrittenIt(t *testing.T) {
	const newer = `{"version": 99}`
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	check(t, saveOnline(t, s, "a1"))
	plant(t, dir, "games/a.json", newer)

	err := saveOnline(t, s, "a1 b2")
	if !errors.Is(err, ErrNewer) || contentOf(t, dir, "games/a.json") != newer {
		t.Errorf("got %v", err)
	}
}

func TestALiveGameIsLockedOnlyWhileItIsWritten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		s := open(t, Config{Dir: dir})
		check(t, saveOnline(t, s, "a1"))

		others := newFolder(dir).newLock("a.json" + writeLockSuffix)
		check(t, others.acquire())
		if err := saveOnline(t, s, "a1 b2"); !errors.Is(err, errBusy) {
			t.Errorf("while another copy writes: %v", err)
		}

		others.release()
		check(t, saveOnline(t, s, "a1 b2 c3"))
	})
}

func TestALiveGamesLockFileGoesWithTheGameOrTheStore(t *testing.T) {
	for name, end := range map[string]func(*Store) error{
		"a result": func(s *Store) error { return saveOnline(t, s, hostWins) },
		"closing":  (*Store).Close,
	} {
		dir := tempDir(t)
		s := open(t, Config{Dir: dir})
		check(t, saveOnline(t, s, "a1"))
		check(t, end(s))

		if left := filesIn(t, dir); !slices.Equal(left, []string{"games/a.json"}) {
			t.Errorf("%s leaves %v", name, left)
		}
	}
}

func TestManyRoomsAreEachWrittenAsTheyWereLastSaved(t *testing.T) {
	const count = 5 * filesAtOnce
	dir := tempDir(t)
	rooms := OpenRooms(dir)
	rooms.Claim()
	for _, moves := range []string{"a1", "a1 b2", "a1 b2 c3"} {
		for i := range count {
			rooms.Save(Room{ID: ID(fmt.Sprint(i)), Seats: sampleSeats, Round: classic(t, "", moves).Round})
		}
	}
	check(t, rooms.Close())

	kept, problems := OpenRooms(dir).All()
	isBehind := func(r Room) bool { return r.Round.Game.Len() != 3 }
	if len(kept) != count || problems != nil || slices.ContainsFunc(kept, isBehind) || len(filesIn(t, dir)) != count {
		t.Errorf("got %d rooms, %v, and the files %v", len(kept), problems, filesIn(t, dir))
	}
}

// countingQuota is a slowQuota that counts the writers which have reached it.
type countingQuota struct {
	slowQuota
	asked *atomic.Int32
}

func (q countingQuota) Take() error {
	q.asked.Add(1)
	return q.slowQuota.Take()
}

func TestAGateBoundsTheStoresThatWriteAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		quota := countingQuota{slowQuota: slowQuota{letGo: make(chan struct{})}, asked: new(atomic.Int32)}
		gate := NewGate(2)
		for range 5 {
			open(t, Config{Dir: tempDir(t), Quota: quota, Gate: gate}).Save(classic(t, "a", "a1"))
		}

		synctest.Wait()
		atOnce := quota.asked.Load()
		close(quota.letGo)
		synctest.Wait()
		if atOnce != 2 || quota.asked.Load() != 5 {
			t.Errorf("%d wrote at once, and %d in all", atOnce, quota.asked.Load())
		}
	})
}

func TestAStoreThatWaitsForItsShareHoldsNoPlaceAtTheGate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		gate := NewGate(1)
		open(t, Config{Dir: tempDir(t), Gate: gate, Share: overdrawn()}).Save(classic(t, "a", "a1"))
		synctest.Wait()

		began := time.Now()
		saveAndRelease(t, open(t, Config{Dir: tempDir(t), Gate: gate}), "a")
		if waited := time.Since(began); waited > 0 {
			t.Errorf("another waited %v", waited)
		}
	})
}

func TestTakingStockCountsGamesAndSettingsAndRemovesOnlyEmptyFolders(t *testing.T) {
	dir := tempDir(t)
	for _, name := range []string{"ann/games/a.json", "ann/games/b.json", "ann/work/a.lock", "bob/settings.json"} {
		plant(t, dir, name, "")
	}
	check(t, WriteFile(dir+"/cy", "games/gone", nil))
	check(t, removeFile(dir+"/cy/games/gone"))

	if got := TakeStock(dir); got != 3 || exists(dir, "cy") || len(filesIn(t, dir)) != 4 {
		t.Errorf("counted %d, and left %v", got, filesIn(t, dir))
	}
}
