package store

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Classic games. The host has X.
const (
	hostWins  = "a1 a2 b1 b2 c1"
	hostLoses = "a1 a2 b1 b2 c3 c2"
	drawn     = "a1 b2 c3 b1 b3 a3 c1 c2 a2"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// tempDir stands in for TempDir, whose clean-up fails under Wine 8.
func tempDir(tb testing.TB) string {
	tb.Helper()
	dir, err := os.MkdirTemp("", "store") //nolint:usetesting // as said above
	check(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// open returns a store that is closed with the test. Unless it is given a clock,
// each save comes a second after the last.
func open(tb testing.TB, config Config) *Store {
	if config.Now == nil {
		now := time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC)
		config.Now = func() time.Time {
			now = now.Add(time.Second)
			return now
		}
	}

	s := Open(config)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func stoppedAt(moment time.Time) func() time.Time {
	return func() time.Time { return moment }
}

// roundOf returns a game in which the host has the mark that moves first.
func roundOf(game rules.Game) match.Round {
	return match.New(game, match.Host).Round
}

// classic returns a 3x3 game against a friend.
func classic(tb testing.TB, id ID, moves string) Game {
	tb.Helper()
	return Game{ID: id, Round: roundOf(gametest.Game(tb, "3", moves))}
}

// saveAndRelease saves a game of one move, and waits until writing it has succeeded or failed.
func saveAndRelease(tb testing.TB, s *Store, id ID) {
	tb.Helper()
	s.Save(classic(tb, id, "a1"))
	s.Release(id)
	_ = s.Flush(tb.Context())
}

// ids lists a store's games in one string, the newest first.
func ids(tb testing.TB, s *Store) string {
	tb.Helper()
	games, problems := s.Games(tb.Context())
	check(tb, errors.Join(problems...))

	var names []string
	for _, game := range games {
		names = append(names, string(game.ID))
	}
	return strings.Join(names, " ")
}

// idsOnDisk is ids, as another copy of the program would find them.
func idsOnDisk(tb testing.TB, dir string) string {
	tb.Helper()
	return ids(tb, open(tb, Config{Dir: dir}))
}

func filesIn(tb testing.TB, dir string) []string {
	tb.Helper()
	var names []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, path)
		}
		return err
	})
	check(tb, err)
	return names
}

// plant writes a file behind the store's back.
func plant(tb testing.TB, dir, name, content string) {
	tb.Helper()
	path := filepath.Join(dir, name)
	check(tb, os.MkdirAll(filepath.Dir(path), 0o700))
	check(tb, os.WriteFile(path, []byte(content), 0o600))
}

func contentOf(tb testing.TB, dir, name string) string {
	tb.Helper()
	content, err := os.ReadFile(filepath.Join(dir, name))
	check(tb, err)
	return string(content)
}

func exists(dir, name string) bool {
	_, err := os.Lstat(filepath.Join(dir, name))
	return err == nil
}

func encodeGame(g Game) []byte { return encode(newGameFile(g)) }

// fileOf returns what the file of a classic game holds.
func fileOf(tb testing.TB, moves string) string {
	tb.Helper()
	return string(encodeGame(classic(tb, "", moves)))
}

var errNoSpace = errors.New("no space")

// fileQuota allows so many more files.
type fileQuota struct{ left int }

func (q *fileQuota) Take() error {
	if q.left == 0 {
		return errNoSpace
	}
	q.left--
	return nil
}

func (q *fileQuota) Give() { q.left++ }

// Games is List with each game whole.
func (s *Store) Games(ctx context.Context) ([]Game, []error) {
	summaries, problems := s.List(ctx)
	return s.Load(summaries), problems
}
