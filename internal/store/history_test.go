package store

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"tictactoe/rules"
)

func TestGamesComeNewestFirstAndThenByID(t *testing.T) {
	now := time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC)
	s := open(t, Config{Now: func() time.Time { return now }})
	for _, id := range []ID{"c", "d", "b"} {
		saveAndRelease(t, s, id)
	}
	now = now.Add(time.Second)
	saveAndRelease(t, s, "a")

	if got := ids(t, s); got != "a d c b" {
		t.Errorf("got %q", got)
	}
}

func TestWhatIsNoGameIsPassedOver(t *testing.T) {
	dir := tempDir(t)
	for _, name := range []string{"good.json", "good copy.json", "notes.txt", "folder.json/inner.json"} {
		plant(t, dir, "games/"+name, fileOf(t, "a1"))
	}
	plant(t, dir, "games/cut.json", "{")

	games, problems := open(t, Config{Dir: dir}).Games(t.Context())
	if len(games) != 1 || games[0].ID != "good" {
		t.Errorf("got %+v", games)
	}
	const want = "[games/cut.json was left alone: it is damaged (not the JSON it should be) on line 1 " +
		"games/good copy.json was left alone: a game's name has only letters, digits and dashes]"
	if got := fmt.Sprint(problems); got != want {
		t.Errorf("got %s", got)
	}
}

func TestALinkToAGameIsFollowed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("making a link needs a privilege")
	}
	dir := tempDir(t)
	plant(t, dir, "games/a.json", fileOf(t, "a1"))
	check(t, os.Symlink("a.json", filepath.Join(dir, "games/b.json")))
	check(t, os.Symlink("nowhere", filepath.Join(dir, "games/c.json")))

	if got := idsOnDisk(t, dir); got != "b a" {
		t.Errorf("got %q", got)
	}
}

func TestAFolderThatCannotBeListedIsReported(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a file in a folder's place counts as no folder")
	}
	dir := tempDir(t)
	plant(t, dir, "games", "")
	plant(t, dir, "rooms", "")

	_, gameProblems := open(t, Config{Dir: dir}).Games(t.Context())
	_, roomProblems := OpenRooms(dir).All()
	const want = "[games was left alone: not a directory] [rooms was left alone: not a directory]"
	if got := fmt.Sprint(gameProblems, roomProblems); got != want {
		t.Errorf("got %s", got)
	}
}

func TestAnotherCopysChangesAreSeen(t *testing.T) {
	dir := tempDir(t)
	writer := open(t, Config{Dir: dir})
	reader := open(t, Config{Dir: dir})
	for _, id := range []ID{"a", "b", "c"} {
		saveAndRelease(t, writer, id)
	}
	ids(t, reader)

	writer.Save(classic(t, "a", "a2"))
	check(t, writer.Delete("c"))
	check(t, writer.Flush(t.Context()))
	if got := ids(t, reader); got != "a b" {
		t.Errorf("got %q", got)
	}
}

func TestAGameIsReadAgainOnlyIfItsFileLooksDifferent(t *testing.T) {
	const name = "games/a.json"
	written := time.Date(2026, 12, 1, 0, 0, 0, 0, time.UTC)

	for _, test := range []struct {
		difference string
		moves      string
		modified   time.Time
		newFile    bool
		want       string
	}{
		{difference: "none", moves: "b2", modified: written, want: "A1"},
		{difference: "size", moves: "a1 b2", modified: written, want: "B2"},
		{difference: "time", moves: "b2", modified: written.Add(time.Minute), want: "B2"},
		{difference: "file", moves: "b2", modified: written, newFile: true, want: "B2"},
	} {
		dir := tempDir(t)
		path := filepath.Join(dir, name)
		plant(t, dir, name, fileOf(t, "a1"))
		check(t, os.Chtimes(path, written, written))
		s := open(t, Config{Dir: dir})
		ids(t, s)
		ids(t, s) // Windows learns which file a name stands for only when two are compared

		if test.newFile {
			check(t, os.Rename(path, path+".old"))
		}
		plant(t, dir, name, fileOf(t, test.moves))
		check(t, os.Chtimes(path, test.modified, test.modified))

		games, _ := s.List(t.Context())
		if got := games[0].Board(rules.FromTop).Last().String(); got != test.want {
			t.Errorf("with the difference %s, the last move is %s", test.difference, got)
		}
	}
}

func TestAnUnwrittenChangeIsListedInPlaceOfItsFile(t *testing.T) {
	dir := tempDir(t)
	plant(t, dir, "games/a.json", fileOf(t, "a1"))
	plant(t, dir, workDir, "") // so that nothing can be written
	s := open(t, Config{Dir: dir})
	ids(t, s)

	s.Save(classic(t, "a", "a1 b2"))
	if games, _ := s.Games(t.Context()); len(games) != 1 || games[0].Game.Len() != 2 {
		t.Errorf("got %+v", games)
	}
}

func TestNothingIsListedOnceTheContextHasEnded(t *testing.T) {
	s := open(t, Config{})
	saveAndRelease(t, s, "a")
	ids(t, s)

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if games, problems := s.List(ctx); games != nil || problems != nil {
		t.Errorf("got %v, %v", games, problems)
	}
}

func TestAHistoryLongEnoughForSeveralReadersIsListedWhole(t *testing.T) {
	const count = 2001
	s := open(t, Config{})
	game := classic(t, "", "a1")
	for i := range count {
		game.ID = ID(fmt.Sprint(i))
		s.Save(game)
	}

	games, _ := s.Games(t.Context())
	if len(games) != count || games[0].ID != "2000" || games[count-1].ID != "0" {
		t.Errorf("got %d games", len(games))
	}
}

// folderOfGames returns a data folder with so many games.
func folderOfGames(tb testing.TB, count int) string {
	tb.Helper()
	dir := tempDir(tb)
	content := fileOf(tb, drawn)
	for i := range count {
		plant(tb, dir, fmt.Sprintf("games/%d.json", i), content)
	}
	return dir
}

func BenchmarkGames(b *testing.B) {
	dir := folderOfGames(b, 1000)

	b.Run("first", func(b *testing.B) {
		for b.Loop() {
			Open(Config{Dir: dir}).List(b.Context())
		}
	})
	b.Run("again", func(b *testing.B) {
		s := Open(Config{Dir: dir})
		s.List(b.Context())
		for b.Loop() {
			s.List(b.Context())
		}
	})
}

func BenchmarkSave(b *testing.B) {
	s := Open(Config{})
	game := Game{ID: "a", Round: roundOf(longGame(b).Rewind(40))}
	for b.Loop() {
		s.Save(game)
	}
}
