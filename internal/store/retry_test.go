package store

import (
	"testing"
	"testing/synctest"
	"time"
)

func (f *folder) hasTimer() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	return f.retryTimer != nil
}

func TestWhatFailedIsWrittenByItselfSoonAfterTheDiskClears(t *testing.T) {
	for outage, soon := range map[time.Duration]time.Duration{0: time.Second, time.Minute: 4 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			dir := tempDir(t)
			unblock := blockWrites(t, dir)
			s := open(t, Config{Dir: dir})
			s.Save(classic(t, "a", "a1"))
			try(s, "a", true)
			rooms := OpenRooms(dir)
			rooms.Save(Room{ID: "r", Seats: sampleSeats, Round: classic(t, "", "a1").Round})

			time.Sleep(outage)
			synctest.Wait()
			unblock()
			time.Sleep(soon)
			synctest.Wait()

			got := readContents(t, dir)
			if len(got.Games) != 1 || len(got.Rooms) != 1 || got.Progress.Attempts != 1 {
				t.Errorf("%v after %v: got %+v", soon, outage, got)
			}
			if s.folder.hasTimer() || rooms.folder.hasTimer() {
				t.Error("a timer runs though nothing is left")
			}
		})
	}
}

func TestOnceOneFileIsWrittenTheRestFollowAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		unblock := blockWrites(t, dir)
		s := open(t, Config{Dir: dir})
		saveAndRelease(t, s, "a")

		unblock()
		saveAndRelease(t, s, "b")
		if got := idsOnDisk(t, dir); got != "b a" {
			t.Errorf("got %q", got)
		}
	})
}

func TestTryingAFullDiskAgainDoesNotUseUpTheQuota(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := tempDir(t)
		blockWrites(t, dir)
		quota := &oneWayQuota{fileQuota{left: 10}}
		s := open(t, Config{Dir: dir, Quota: quota})
		s.Save(classic(t, "a", "a1"))

		time.Sleep(time.Minute)
		if err := s.Close(); err == nil || quota.left != 9 {
			t.Errorf("got %v, and %d are left", err, quota.left)
		}
	})
}
