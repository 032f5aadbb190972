package server

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"

	"tictactoe/internal/gametest"
	"tictactoe/internal/match"
	"tictactoe/internal/pace"
	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/termtest"
	"tictactoe/rules"
)

func TestRoomsOutliveTheServer(t *testing.T) {
	dir := t.TempDir()
	h := start(t, withDataDir(dir))
	ann := h.play("ann", "r 3")
	bob := h.play("bob", "r", keyless)
	rejoin := bob.rejoinCommand()
	ann.Expect("Your turn")
	ann.send("\r")
	bob.Expect("Your turn")

	// A copy of a running server's rooms is what kill -9 would leave.
	copied := t.TempDir()
	check(t, h.server.storage.Flush(t.Context()))
	check(t, os.CopyFS(filepath.Join(copied, "rooms"), os.DirFS(filepath.Join(dir, "rooms"))))
	check(t, h.stop())

	for _, folder := range []string{dir, copied} {
		h = start(t, withDataDir(folder))
		h.play("eve", "r").Expect("you are watching", "O to move")
		h.play("bob", rejoin, keyless).Expect("bob (you)", "Your turn")
		h.play("ann", "r").Expect("ann (you)", "O to move")
	}
}

func TestEachKeyHasItsOwnHistoryAndAGuestNone(t *testing.T) {
	t.Parallel()
	h := start(t)
	keyed := h.play("ann", "--size 3 --theme wood")
	guest := h.play("ann", "--size 3", keyless)
	for _, p := range []*remote{keyed, guest} {
		p.send("\r\x0es") // a move, Ctrl+N for the first screen, and History
		p.Expect("1 game.")
		p.send("\x03")
		p.expectExit(succeeded)
	}

	ann := h.play("ann", "--resume")
	ann.Expect("X played row 2, column 2")
	ann.expectOutput("48;5;180")

	twice := h.open(h.connect("ann"), "--resume", usualPty)
	twice.expectExit(failed)
	twice.expectOutput("open in another copy")

	for _, p := range []*remote{h.play("ann", "", withKey("eve")), h.play("ann", "", keyless)} {
		p.send("s")
		p.Expect("No games yet.")
	}
}

func TestAGameThatEndsWhileAPlayerIsAwayReachesTheirHistory(t *testing.T) {
	t.Parallel()
	h := start(t)
	ann := h.play("ann", "r 3")
	bob := h.play("bob", "r")
	ann.Expect("Your turn")
	ann.send("\r")
	bob.Expect("Your turn")

	bob.send("\x03")
	bob.expectExit(succeeded)
	ann.send("xy")
	ann.Expect("ann resigned.")
	check(t, h.stop())

	for user, want := range map[string]string{"ann": "Lost", "bob": "Won"} {
		games := h.savedGames(user)
		if len(games) != 1 || phrase.Result(new(games[0].Summary())) != want {
			t.Errorf("%s has %+v", user, games)
		}
	}
}

func TestFullStorageWarnsAndPlayGoesOn(t *testing.T) {
	p := start(t, func(c *Config) { c.Limits.Files = 0 }).play("ann", "--size 3")
	p.send("\r")
	p.Expect("Not saved: the server's storage is full.")
	p.send("k\r")
	p.Expect("X to move", "not saved")
}

func TestASecondServerLeavesTheFirstOnesRoomsAlone(t *testing.T) {
	dir := t.TempDir()
	first := start(t, withDataDir(dir))
	first.play("ann", "r")
	check(t, first.server.storage.Flush(t.Context()))

	second := start(t, withDataDir(dir))
	second.log.Expect("another server uses this data folder")
	second.play("bob", "r").Expect("Waiting for an opponent")
}

// expectMoves waits until the room that a seat watches has so many moves.
func expectMoves(t *testing.T, observer *room.Seat, moves int) {
	t.Helper()
	deadline := time.After(termtest.Patience)
	for {
		look := observer.Look()
		if !look.Waiting && look.State.Game.Len() >= moves {
			return
		}

		select {
		case <-look.Stale:
		case <-deadline:
			t.Fatalf("waited in vain for move %d after %v", moves, look.State.Game.Moves())
		}
	}
}

func TestALineModeGameInARoomReachesBothHistories(t *testing.T) {
	dir := t.TempDir()
	h := start(t, withDataDir(dir))
	ann := h.open(h.connect("ann"), "r 3")
	ann.expectOutput("Waiting")
	bob := h.open(h.connect("bob"), "r --plain", usualPty)

	observer := h.observe("r")
	movers := []*remote{ann, bob}
	for i, move := range []string{"1 1\n", "2 1\r", "1 2\n", "2 2\r", "1 3\n"} {
		expectMoves(t, observer, i)
		movers[i%2].send(move)
	}
	expectMoves(t, observer, 5)
	check(t, h.stop())

	for user, opponent := range map[string]string{"ann": "bob", "bob": "ann"} {
		folder := filepath.Join(dir, "players", string(identityOf(user)))
		games, problems := storetest.Games(t.Context(), store.Open(store.Config{Dir: folder}))
		if len(games) != 1 || len(problems) > 0 {
			t.Fatalf("%s has %d games, and problems %v", user, len(games), problems)
		}

		g := games[0]
		won := g.Winner() == g.Mark(match.Host)
		if g.Game.Len() != 5 || won != (user == "ann") || g.Opponent.Name != opponent {
			t.Errorf("%s has %v against %q, won: %v", user, g.Game.Moves(), g.Opponent.Name, won)
		}
	}
}

func TestAServerStartsByRemovingEmptyFolders(t *testing.T) {
	dir := t.TempDir()
	empty := filepath.Join(dir, "players", string(identityOf("ann")))
	check(t, os.MkdirAll(empty, 0o700))

	storageFor(dir, 1)
	_, err := os.Stat(empty)
	expectError(t, "the empty folder", err, os.ErrNotExist)
}

func storageFor(dir string, files int) *storage {
	return openStorage(Config{DataDir: dir, Limits: Limits{Files: files}}, pace.NewShares(1))
}

// saveAs puts a game into a user's folder, and returns why it was not written.
func saveAs(s *storage, user, address string, id store.ID) error {
	game, _ := rules.Game{}.Play(rules.Square{Row: 1, Column: 1})
	history := s.storeOf(identityOf(user), address)
	history.Save(store.Game{ID: id, Round: match.New(game, match.Host).Round})
	return history.Close()
}

func expectError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func TestAnAddressMakesOnlySoManyFilesAnHour(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := storageFor(t.TempDir(), 10*newFilesPerHour)
		for i := range newFilesPerHour - 1 { // as real files these would take seconds
			expectError(t, fmt.Sprint("file ", i), quota{files: s.files, address: "here"}.Take(), nil)
		}
		expectError(t, "the last file", saveAs(s, "ann", "here", "a"), nil)
		expectError(t, "one more, by another key", saveAs(s, "eve", "here", "b"), errManyNewFiles)
		expectError(t, "a file that exists", saveAs(s, "ann", "here", "a"), nil)
		expectError(t, "another address", saveAs(s, "bob", "there", "c"), nil)

		time.Sleep(time.Minute)
		expectError(t, "a minute later", saveAs(s, "eve", "here", "b"), nil)
	})
}

func TestADeletedGameFreesItsPlaceInTheStorage(t *testing.T) {
	dir := t.TempDir()
	s := storageFor(dir, 1)
	expectError(t, "the first file", saveAs(s, "ann", "here", "a"), nil)
	expectError(t, "a second", saveAs(s, "bob", "there", "b"), errStorageFull)

	history := s.storeOf(identityOf("ann"), "here")
	check(t, errors.Join(history.Delete("a"), history.Close()))
	expectError(t, "in the freed place", saveAs(s, "bob", "there", "b"), nil)
	expectError(t, "beyond it", saveAs(s, "bob", "there", "c"), errStorageFull)
	expectError(t, "after a restart", saveAs(storageFor(dir, 1), "bob", "there", "c"), errStorageFull)
}

func TestAfterAFullDiskClearsAllIsWrittenAndTheLogSaysSo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		// A file in the folder's place stops even root, whom permissions do not.
		dir := filepath.Join(t.TempDir(), "data")
		check(t, os.WriteFile(dir, nil, 0o600))
		var logged strings.Builder
		s := storageFor(dir, 10)
		s.log = log.New(&logged)

		game, _ := rules.Game{}.Play(rules.Square{Row: 1, Column: 1})
		kept := store.Room{ID: "r", Round: match.New(game, match.Host).Round}
		kept.Seats[match.Host].Identity = string(identityOf("ann"))
		s.Save(kept)
		s.Archive(identityOf("ann"), "here", kept.Game(match.Host))
		time.Sleep(time.Minute)
		synctest.Wait()

		check(t, os.Remove(dir))
		time.Sleep(9 * time.Second) // the log may be one round behind the rooms
		synctest.Wait()
		rooms, _ := store.OpenRooms(dir).All()
		games, _ := storetest.Games(t.Context(), s.storeOf(identityOf("ann"), "here"))
		if len(rooms) != 1 || len(games) != 1 {
			t.Errorf("%d rooms and %d games are written", len(rooms), len(games))
		}

		s.background.Wait() // which shows that nothing is tried any more
		for _, what := range []string{"rooms", "players' games"} {
			for _, news := range []string{" are not being saved", " are being saved again"} {
				if strings.Count(logged.String(), what+news) != 1 {
					t.Errorf("the log should say once that %s%s:\n%s", what, news, &logged)
				}
			}
		}
	})
}

func TestAPlayerWhoReturnsBeforeTheDiskClearsLosesNeitherGame(t *testing.T) {
	for _, retryIsFirst := range []bool{true, false} {
		synctest.Test(t, func(t *testing.T) {
			s := storageFor(t.TempDir(), 10)
			s.log = log.New(io.Discard)
			check(t, saveAs(s, "ann", "here", "a"))

			// No file can be written while another is in the place of the work folder.
			work := filepath.Join(s.playersDir, string(identityOf("ann")), "work")
			check(t, errors.Join(os.RemoveAll(work), os.WriteFile(work, nil, 0o600)))
			resume := func() (playAndLeave func(moves string)) {
				saves := s.storeOf(identityOf("ann"), "here")
				game, err := saves.Resume(t.Context(), "")
				check(t, err)
				journal := saves.Journal(game)

				return func(moves string) {
					time.Sleep(time.Millisecond)
					journal.Note(match.New(gametest.Game(t, "3", moves), match.Host).Round, time.Now())
					s.closeStore(saves)
				}
			}

			resume()("a1 b2 c3")
			playOn := resume()
			synctest.Wait()
			check(t, os.Remove(work))
			if retryIsFirst {
				time.Sleep(time.Minute)
			}
			playOn("a1 c1")
			s.close()

			games, _ := storetest.Games(t.Context(), s.storeOf(identityOf("ann"), "here"))
			if len(games) != 2 || games[0].Game.Len() != 2 || games[1].Game.Len() != 3 {
				t.Errorf("with the retry first (%v), History has %d games", retryIsFirst, len(games))
			}
		})
	}
}

func TestOnlySoManyPlayersWaitForTheDiskAndNoneForALimit(t *testing.T) {
	s := storageFor(t.TempDir(), 0)
	s.log = log.New(io.Discard)
	game, _ := rules.Game{}.Play(rules.Square{Row: 1, Column: 1})
	s.Archive(identityOf("ann"), "here", store.Game{ID: "a", Round: match.New(game, match.Host).Round})
	s.close()
	if len(s.unsaved) != 0 {
		t.Error("a game that a limit refused is waiting")
	}

	for range maxUnsavedStores + 1 {
		s.keepUnsaved(store.Open(store.Config{}))
	}
	if len(s.unsaved) != maxUnsavedStores {
		t.Errorf("%d are waiting", len(s.unsaved))
	}
}
