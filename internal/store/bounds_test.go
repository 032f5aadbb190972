package store

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
)

// tally counts the files that a store has taken from its quota.
type tally struct{ files int }

func (q *tally) Take() error { q.files++; return nil }
func (q *tally) Give()       { q.files-- }

func TestTheQuotaCountsTheFilesThatExist(t *testing.T) {
	dir, quota := tempDir(t), new(tally)
	s := open(t, Config{Dir: dir, Quota: quota})
	for i, step := range []struct {
		id    ID
		moves string // none removes the game
		want  int
	}{{"a", "a1", 1}, {"a", "a1 b2", 1}, {"b", "a1", 2}, {"a", "", 1}, {"a", "", 1}} {
		s.Save(classic(t, step.id, step.moves))
		if check(t, s.Flush(t.Context())); quota.files != step.want {
			t.Errorf("step %d: %d files are counted, want %d", i, quota.files, step.want)
		}
	}

	dir, quota = tempDir(t), new(tally)
	check(t, os.WriteFile(filepath.Join(dir, workDir), nil, 0o600))
	s = open(t, Config{Dir: dir, Quota: quota})
	if s.Save(classic(t, "a", "a1")); s.Close() == nil || quota.files != 0 {
		t.Errorf("a write that must fail left %d files counted", quota.files)
	}
}

func TestAnOpenGameDoesNotMakeWay(t *testing.T) {
	s := open(t, Config{Dir: tempDir(t), MaxGames: 2})
	for _, id := range []ID{"a", "b", "c"} {
		if s.Save(classic(t, id, "a1")); id != "a" {
			s.Release(id)
		}
		check(t, s.Flush(t.Context()))
	}
	if got := ids(t, s); got != "c a" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyAnUnfinishedLocalGameIsResumed(t *testing.T) {
	s, online := open(t, Config{}), classic(t, "online", "a1")
	online.Opponent.Name = "bob"
	for _, game := range []Game{online, classic(t, "won", "a1 a2 b1 b2 c1")} {
		s.Save(game)
		if _, err := s.Resume(t.Context(), game.ID); err == nil {
			t.Errorf("%s was resumed", game.ID)
		}
	}
}

func TestOnlyOldHalfWrittenFilesAreSwept(t *testing.T) {
	dir := tempDir(t)
	work := filepath.Join(dir, workDir)
	check(t, os.Mkdir(work, 0o700))
	for name, age := range map[string]time.Duration{"old.tmp": 2 * time.Hour, "new.tmp": 0, "old.lock": 2 * time.Hour} {
		path, when := filepath.Join(work, name), time.Now().Add(-age)
		check(t, errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, when, when)))
	}
	s := open(t, Config{Dir: dir})
	s.Save(classic(t, "a", "a1"))
	if check(t, s.Close()); !slices.Equal(filesIn(t, work), []string{"new.tmp", "old.lock"}) {
		t.Errorf("left: %v", filesIn(t, work))
	}
}

func TestAFileBringsNoUnknownLevelOrEscapeCode(t *testing.T) {
	game := classic(t, "a", "a1")
	game.Opponent = Opponent{Computer: coach.Opponent{Level: "godlike"}}
	if _, err := decodeGame("a", encodeGame(game)); err == nil {
		t.Error("an unknown level was read")
	}
	game.Opponent = Opponent{Name: "\x1b[2Jbob"}
	if got, err := decodeGame("a", encodeGame(game)); err != nil || strings.Contains(got.Opponent.Name, "\x1b") {
		t.Errorf("got %q, %v", got.Opponent.Name, err)
	}
}

func TestRoomsAreDeletedAndOneWithoutAnOwnerIsRefused(t *testing.T) {
	dir := tempDir(t)
	rooms, seats := OpenRooms(dir), [2]RoomSeat{{Identity: "key-1", Name: "ann"}}
	for _, room := range []Room{{ID: "kept", Seats: seats}, {ID: "gone", Seats: seats}, {ID: "ownerless"}} {
		rooms.Save(room)
	}
	check(t, rooms.Flush(t.Context()))
	rooms.Delete("gone")
	check(t, rooms.Close())
	if got, problems := OpenRooms(dir).All(); len(got) != 1 || got[0].ID != "kept" || len(problems) != 1 {
		t.Errorf("got %d rooms, and problems %v", len(got), problems)
	}
}

func TestEachRoundOfARoomIsAGameOfItsOwn(t *testing.T) {
	first := Room{ID: "r"}
	second := first
	if second.Round.Number++; first.Game(0).ID == second.Game(0).ID {
		t.Error("a rematch would replace the game before it")
	}
}
