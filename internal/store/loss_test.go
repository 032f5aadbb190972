package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"

	"tictactoe/internal/match"
)

// rationed allows so many new files.
type rationed struct{ left int }

func (q *rationed) Give() {}

func (q *rationed) Take() error {
	if q.left == 0 {
		return errors.New("no space")
	}
	q.left--
	return nil
}

func TestGamesThatCannotBeWrittenCostNoneThatWere(t *testing.T) {
	dir, quota := tempDir(t), &rationed{left: 5}
	s := open(t, Config{Dir: dir, MaxGames: 5, Quota: quota})
	for i := range 9 {
		if i == 8 {
			quota.left = 1
		}
		s.Save(classic(t, ID(fmt.Sprint(i)), "a1"))
		s.Release(ID(fmt.Sprint(i)))
		_ = s.Flush(t.Context())
	}
	if got := ids(t, open(t, Config{Dir: dir})); len(strings.Fields(got)) != 5 || !strings.HasSuffix(got, "4 3 2 1") {
		t.Errorf("on disk: %s", got)
	}
}

func TestUnderAQuotaAFolderLastsOnlyWhileItHoldsAFile(t *testing.T) {
	for _, left := range []int{0, 1} {
		dir := filepath.Join(tempDir(t), "player")
		s := open(t, Config{Dir: dir, Quota: &rationed{left}})
		s.Save(classic(t, "a", "a1"))
		_ = s.Flush(t.Context())
		_, _ = s.Resume(t.Context(), "a")
		s.Save(classic(t, "a", ""))
		check(t, errors.Join(s.Delete("none"), s.Flush(t.Context())))
		if _, err := os.Stat(dir); err == nil {
			t.Errorf("with room for %d files, the folder is there", left)
		}
	}
}

func TestAFileInUseOnWindowsIsTriedAgainBriefly(t *testing.T) {
	for _, test := range []struct {
		system         string
		failures, want int
	}{{"windows", 3, 4}, {"windows", 99, 10}, {"linux", 3, 1}} {
		synctest.Test(t, func(t *testing.T) {
			tries := 0
			err := retryInUse(test.system, func() error {
				if tries++; tries > test.failures {
					return nil
				}
				return &os.LinkError{Err: syscall.Errno(32)}
			})
			if tries != test.want || (err == nil) != (tries > test.failures) {
				t.Errorf("%+v: %d tries, %v", test, tries, err)
			}
		})
	}
}

func TestOnlyChangedGamesAreReadAgain(t *testing.T) {
	dir := tempDir(t)
	writer, reader := open(t, Config{Dir: dir}), open(t, Config{Dir: dir})
	for _, id := range []ID{"a", "b", "c"} {
		writer.Save(classic(t, id, "a1"))
	}
	check(t, writer.Flush(t.Context()))
	ids(t, reader)
	first := reader.read["a"]
	writer.Save(classic(t, "b", "a2"))
	check(t, errors.Join(writer.Delete("c"), writer.Flush(t.Context())))
	if games, _ := reader.Games(t.Context()); len(games) != 2 || games[0].Game.Last().String() != "A2" || reader.read["a"] != first {
		t.Errorf("got %+v, or the unchanged game was read again", games)
	}
}

func TestOnlyAnEndingThatVersion1LacksNeedsVersion2(t *testing.T) {
	for ending, version := range map[match.Ending]int{match.OnBoard: 1, match.Abandoned: 1, match.Agreed: 2, match.CalledOff: 2} {
		game := classic(t, "a", "a1")
		game.Ending = ending
		content := encodeGame(game)
		if back, err := decodeGame("a", content); err != nil || back.Round != game.Round || !strings.Contains(string(content), fmt.Sprint(`"version": `, version)) {
			t.Errorf("%v: %v from %s", ending, err, content)
		}
	}
}
