package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// tempDir stands in for TempDir, whose clean-up fails under Wine 8.
func tempDir(tb testing.TB) string {
	dir, err := os.MkdirTemp("", "store") //nolint:usetesting // as said above
	check(tb, err)
	tb.Cleanup(func() { _ = os.RemoveAll(dir) })
	return dir
}

// open returns a store whose clock moves a second at each reading.
func open(tb testing.TB, config Config) *Store {
	now := time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC)
	config.Now = func() time.Time {
		now = now.Add(time.Second)
		return now
	}
	s := Open(config)
	tb.Cleanup(func() { _ = s.Close() })
	return s
}

func classic(tb testing.TB, id ID, moves string) Game {
	game, err := playAll(rules.Game{}, moves)
	check(tb, err)
	return Game{ID: id, Round: match.New(game, match.Host).Round}
}

func ids(tb testing.TB, s *Store) string {
	games, problems := s.Games(tb.Context())
	check(tb, errors.Join(problems...))
	var names []string
	for _, g := range games {
		names = append(names, string(g.ID))
	}
	return strings.Join(names, " ")
}

func filesIn(tb testing.TB, dir string) (names []string) {
	check(tb, fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, path)
		}
		return err
	}))
	return names
}

// The samples are what version 1 wrote. They must never be changed.
func TestVersion1Opens(t *testing.T) {
	dir := filepath.Join("testdata", "v1")
	s := open(t, Config{Dir: dir})
	games, problems := s.Games(t.Context())
	rooms, roomProblems := OpenRooms(dir).All()
	settings, err := s.Settings()
	check(t, errors.Join(err, errors.Join(problems...), errors.Join(roomProblems...)))

	describe := func(r match.Round) string {
		return fmt.Sprint(r.Game.Variant(), r.Game.Moves(), r.Line.Moves(), r.Mark(match.Host), r.Ending, r.Score(), r.Number)
	}
	got := []string{fmt.Sprint(settings), fmt.Sprint(rooms[0].Name, rooms[0].Listed, rooms[0].Seats[1], describe(rooms[0].Round))}
	for _, g := range games {
		got = append(got, fmt.Sprint(g.Updated, " ", g.Opponent.Name, g.Opponent.Computer.Level, " ", g.Opponent.Computer.Seed, " ", describe(g.Round)))
		if sample, _ := s.folder.read(g.ID.path()); string(encodeGame(g)) != string(sample) {
			t.Errorf("the format has changed, but not its version:\n%s", encodeGame(g))
		}
	}
	want := []string{
		"{true 12 20 true hard true wood true true true false  [ ] false freestyle  none}",
		"lunchtrue {guest-ffeeddccbbaa99887766554433221100 Zoë }15x15 [H8] [H8] X 2 {[1 1] 0} 1",
		"2026-12-02 09:01:30 +0000 UTC Zoë 0 3x3 [B2 A1] [B2 A1] X 1 {[1 0] 0} 0",
		"2026-12-01 18:05:00 +0000 UTC hard 18446744073709551615 12x20 [J6 K7 T12] [J6 K7 T12 A1 B2] X 0 {[2 0] 1} 3",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestAJournalKeepsAFileForEachGameWithMoves(t *testing.T) {
	dir := tempDir(t)
	s, state := open(t, Config{Dir: dir}), match.State{}
	journal := s.Journal(Game{})
	for _, step := range []struct {
		kind  match.Kind
		files int
	}{{match.Move, 1}, {match.Undo, 0}, {match.Redo, 1}, {match.Restart, 1}, {match.Move, 2}, {match.Undo, 1}, {match.Undo, 1}, {match.Undo, 0}} {
		var err error
		state, err = state.Apply(match.Both, match.Request{Kind: step.kind, Square: rules.Square{Row: 1, Column: 1}})
		journal.Note(state.Round)
		check(t, errors.Join(err, s.Flush(t.Context())))
		if got := ids(t, open(t, Config{Dir: dir})); len(strings.Fields(got)) != step.files {
			t.Fatalf("after %+v: %q", step, got)
		}
	}
	if check(t, s.Close()); filesIn(t, dir) != nil {
		t.Errorf("left behind: %v", filesIn(t, dir))
	}
}

func TestTwoCopiesCannotHaveOneGameOpen(t *testing.T) {
	dir := tempDir(t)
	first, second := open(t, Config{Dir: dir}), open(t, Config{Dir: dir})
	first.Save(classic(t, "old", "a1"))
	first.Save(classic(t, "new", "a1"))
	first.Release("old")
	check(t, first.Flush(t.Context()))
	if _, err := second.Resume(t.Context(), "new"); !errors.Is(err, ErrOpenElsewhere) || !errors.Is(second.Delete("new"), ErrOpenElsewhere) {
		t.Errorf("an open game was to be had: %v", err)
	}
	if game, err := second.Resume(t.Context(), ""); err != nil || game.ID != "old" {
		t.Errorf("resumed %q, %v", game.ID, err)
	}

	first.Save(classic(t, "new", "a1 b2"))
	check(t, first.Close())
	if game, err := second.Resume(t.Context(), ""); err != nil || game.Game.Len() != 2 {
		t.Errorf("resumed %v, %v", game.Game.Moves(), err)
	}

	first.ChangeSettings(func(s *Settings) { s.Theme = "wood" })
	check(t, first.Close())
	second.ChangeSettings(func(s *Settings) { s.Rows = 9 })
	if got, _ := second.Settings(); got != (Settings{Theme: "wood", Rows: 9}) {
		t.Errorf("got %+v", got)
	}
}

func TestBadFilesAreReportedAndLeftAlone(t *testing.T) {
	dir := tempDir(t)
	s := open(t, Config{Dir: dir})
	s.Save(classic(t, "good", "a1"))
	check(t, s.Flush(t.Context()))
	good := string(encodeGame(classic(t, "", "a1 b2")))
	bad := map[string]string{
		"games/empty.json": "", "games/cut.json": good[:40], "games/null.json": "null",
		"games/illegal.json": strings.Replace(good, "B2", "A1", 1),
		"games/seat.json":    strings.Replace(good, `"first": 0`, `"first": 7`, 1),
		"games/newer.json":   `{"moves": [1], "version": 3}`, "settings.json": `{"version": 3}`,
	}
	for name, content := range bad {
		check(t, os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600))
	}
	games, problems := s.Games(t.Context())
	_, newer := s.Game("newer")
	_, settingsErr := s.Settings()
	if len(games) != 1 || len(problems) != len(bad)-1 || !errors.Is(newer, ErrNewer) || !errors.Is(settingsErr, ErrNewer) {
		t.Errorf("%d games, problems %v, settings %v", len(games), problems, settingsErr)
	}
	s.ChangeSettings(func(s *Settings) { s.Rows = 9 })
	check(t, s.Close())
	for name, content := range bad {
		if now, _ := os.ReadFile(filepath.Join(dir, name)); string(now) != content {
			t.Errorf("%s was changed", name)
		}
	}
	if _, err := s.Game("../settings"); !errors.Is(err, ErrNoSuchGame) {
		t.Errorf("an ID became a path: %v", err)
	}
}

func TestWhatCannotBeWrittenIsKeptAndTriedAgain(t *testing.T) {
	// A file in the folder's place stops even root, whom permissions do not.
	dir := filepath.Join(tempDir(t), "data")
	check(t, os.WriteFile(dir, nil, 0o600))
	s := open(t, Config{Dir: dir})
	s.Save(classic(t, "a", "a1"))
	s.Release("a")
	if s.Flush(t.Context()) == nil {
		t.Error("no warning")
	}
	if game, err := s.Resume(t.Context(), "a"); err != nil || game.Game.Len() != 1 {
		t.Errorf("the game was lost: %v", err)
	}
	check(t, errors.Join(os.Remove(dir), s.Close()))
	if got := ids(t, open(t, Config{Dir: dir})); got != "a" {
		t.Errorf("got %q", got)
	}
}

func TestTheOldestGameMakesWay(t *testing.T) {
	for _, dir := range []string{"", tempDir(t)} {
		s := open(t, Config{Dir: dir, MaxGames: 2})
		for _, id := range []ID{"a", "b", "b", "c"} {
			s.Save(classic(t, id, "a1"))
			s.Release(id)
			check(t, s.Flush(t.Context()))
		}
		if got := ids(t, s); got != "c b" {
			t.Errorf("in %q: got %q", dir, got)
		}
	}
}

type noSpace struct{ unlimited }

func (noSpace) Take() error { return errors.New("no space") }

func TestNoGameMakesWayForOneThatCannotBeSaved(t *testing.T) {
	dir := tempDir(t)
	for id, quota := range []Quota{unlimited{}, noSpace{}} {
		s := open(t, Config{Dir: dir, MaxGames: 1, Quota: quota})
		s.Save(classic(t, ID(fmt.Sprint(id)), "a1"))
		_ = s.Close()
	}
	if got := ids(t, open(t, Config{Dir: dir})); got != "0" {
		t.Errorf("got %q", got)
	}
}

func TestSummarise(t *testing.T) {
	moves := map[rune]string{'w': "a1 a2 b1 b2 c1", 'l': "a1 a2 b1 b2 c3 c2", 'd': "a1 b2 c3 b1 b3 a3 c1 c2 a2", 'u': "a1"}
	games := []Game{classic(t, "", moves['l'])}
	for _, result := range "wuwdwwwl" { // newest first
		game := classic(t, "", moves[result])
		game.Opponent.Computer.Level = coach.Easy
		games = append(games, game)
	}
	want := "{{9 5 2 1 1 0 3} [{true freestyle computer easy {8 5 1 1 1 2 3}} {true freestyle friend  {1 0 1 0 0 0 0}}] }"
	if got := fmt.Sprint(Summarise(games)); got != want {
		t.Errorf("got %s", got)
	}
}
