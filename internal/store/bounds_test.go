package store

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
)

func TestTheQuotaCountsTheFilesThatExist(t *testing.T) {
	quota := &fileQuota{left: 10}
	s := open(t, Config{Dir: tempDir(t), Quota: quota})

	for i, step := range []struct {
		id    ID
		moves string // none removes the game
		left  int
	}{
		{id: "a", moves: "a1", left: 9},
		{id: "a", moves: "a1 b2", left: 9},
		{id: "b", moves: "a1", left: 8},
		{id: "a", left: 9},
		{id: "a", left: 9},
	} {
		s.Save(classic(t, step.id, step.moves))
		check(t, s.Flush(t.Context()))
		if quota.left != step.left {
			t.Errorf("step %d: %d files are left, want %d", i, quota.left, step.left)
		}
	}
}

func TestAFailedWriteTakesNothingFromTheQuota(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, workDir, "")
	quota := &fileQuota{left: 10}
	s := open(t, Config{Dir: dir, Quota: quota})

	s.Save(classic(t, "a", "a1"))
	if err := s.Close(); err == nil || quota.left != 10 {
		t.Errorf("got %v, and %d files are left", err, quota.left)
	}
}

func TestOnlyUnderAQuotaIsAnEmptyFolderRemoved(t *testing.T) {
	for _, quota := range []Quota{nil, &fileQuota{left: 0}, &fileQuota{left: 1}} {
		parent := tempDir(t)
		s := open(t, Config{Dir: parent + "/player", Quota: quota})
		s.Save(classic(t, "a", "a1"))
		_ = s.Flush(t.Context())
		_, _ = s.Resume(t.Context(), "a")

		s.Save(classic(t, "a", ""))
		check(t, s.Delete("none"))
		check(t, s.Flush(t.Context()))
		if got := exists(parent, "player"); got != (quota == nil) {
			t.Errorf("under the quota %v, the folder being there is %v", quota, got)
		}
	}
}

func TestTheOldestGameMakesWay(t *testing.T) {
	for _, dir := range []string{"", tempDir(t)} {
		s := open(t, Config{Dir: dir, MaxGames: 2})
		for _, id := range []ID{"a", "b", "b", "c"} {
			saveAndRelease(t, s, id)
		}

		check(t, s.Flush(t.Context()))
		if got := ids(t, s); got != "c b" {
			t.Errorf("in %q: got %q", dir, got)
		}
	}
}

func TestAsManyGamesMakeWayAsMust(t *testing.T) {
	dir := folderOfGames(t, 5)
	saveAndRelease(t, open(t, Config{Dir: dir, MaxGames: 3}), "a")

	if got := idsOnDisk(t, dir); got != "a 4 3" {
		t.Errorf("got %q", got)
	}
}

func TestAnOpenGameDoesNotMakeWay(t *testing.T) {
	for _, openElsewhere := range []bool{false, true} {
		dir := tempDir(t)
		s := open(t, Config{Dir: dir, MaxGames: 2})
		holder := s
		if openElsewhere {
			holder = open(t, Config{Dir: dir})
		}
		holder.Save(classic(t, "a", "a1"))
		check(t, holder.Flush(t.Context()))

		saveAndRelease(t, s, "b")
		saveAndRelease(t, s, "c")
		if got := ids(t, s); got != "c a" {
			t.Errorf("open elsewhere %v: got %q", openElsewhere, got)
		}
	}
}

func TestNoGameMakesWayForOneThatCannotBeSaved(t *testing.T) {
	dir := folderOfGames(t, 1)
	s := open(t, Config{Dir: dir, MaxGames: 1, Quota: new(fileQuota)})

	s.Save(classic(t, "a", "a1"))
	if err := s.Close(); !errors.Is(err, errNoSpace) {
		t.Errorf("closing gave %v", err)
	}
	if got := idsOnDisk(t, dir); got != "0" {
		t.Errorf("got %q", got)
	}
}

// oneWayQuota gives no place back.
type oneWayQuota struct{ fileQuota }

func (*oneWayQuota) Give() {}

func TestGamesThatCannotBeWrittenCostNoneThatWere(t *testing.T) {
	dir := folderOfGames(t, 5)
	quota := new(oneWayQuota)
	s := open(t, Config{Dir: dir, MaxGames: 5, Quota: quota})
	for _, id := range []ID{"a", "b", "c"} {
		saveAndRelease(t, s, id)
	}

	quota.left = 1
	saveAndRelease(t, s, "d")
	got := idsOnDisk(t, dir)
	if len(strings.Fields(got)) != 5 || !strings.HasSuffix(got, "4 3 2 1") {
		t.Errorf("on disk: %s", got)
	}
}

func TestUnwrittenGamesAreBounded(t *testing.T) {
	for maxGames, want := range map[int]int{0: 102, 3: 3, 1000: 100} {
		s := open(t, Config{MaxGames: maxGames})
		for i := range 102 {
			saveAndRelease(t, s, ID(fmt.Sprintf("%03d", i)))
		}

		if games, _ := s.Games(t.Context()); len(games) != want {
			t.Errorf("with at most %d games, %d are kept, want %d", maxGames, len(games), want)
		}
	}
}

func TestOnlyClosedGamesAreDroppedFromAFullDisksBacklog(t *testing.T) {
	s := open(t, Config{Dir: tempDir(t), MaxGames: 1, Quota: new(fileQuota)})
	s.ChangeSettings(func(settings *Settings) { settings.Rows = 9 })
	s.Save(classic(t, "a", "a1"))
	for _, id := range []ID{"b", "c", "d"} {
		saveAndRelease(t, s, id)
	}

	// Whether c is still there depends on how soon the writer tried d.
	if got := ids(t, s); got != "d c a" && got != "d a" {
		t.Errorf("got %q", got)
	}
	if settings, _ := s.Settings(); settings.Rows != 9 {
		t.Error("the settings were dropped")
	}
}

func TestNoGameIsDroppedBeforeTheWriterHasTriedIt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		quota := slowQuota{letGo: make(chan struct{})}
		defer close(quota.letGo)
		s := open(t, Config{Dir: tempDir(t), MaxGames: 1, Quota: quota})

		for _, id := range []ID{"a", "b", "c"} {
			s.Save(classic(t, id, "a1"))
			s.Release(id)
		}
		if got := ids(t, s); got != "c b a" {
			t.Errorf("got %q", got)
		}
	})
}

func TestAGameThatIsBeingDeletedHasMadeWayAlready(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		quota := slowQuota{letGo: make(chan struct{})}
		s := open(t, Config{Dir: folderOfGames(t, 2), MaxGames: 2, Quota: quota})
		s.Save(classic(t, "a", "a1"))
		synctest.Wait()

		check(t, s.Delete("1"))
		close(quota.letGo)
		check(t, s.Flush(t.Context()))
		if got := ids(t, s); got != "a 0" {
			t.Errorf("got %q", got)
		}
	})
}
