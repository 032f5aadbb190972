package server

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"tictactoe/internal/room"
)

func in(dir string) func(*Config) { return func(c *Config) { c.DataDir = dir } }

func TestRoomsOutliveTheServer(t *testing.T) {
	dir, copied := t.TempDir(), t.TempDir()
	h := start(t, in(dir))
	ann, bob := h.play("ann", "r 3"), h.play("bob", "r", keyless)
	bob.Expect("Rejoin:")
	rejoin := regexp.MustCompile(`r --seat \w+`).FindString(bob.Screen())
	ann.Expect("Your turn")
	ann.send("\r")
	bob.Expect("Your turn")
	// A copy of a running server's rooms is what kill -9 would leave.
	check(t, h.server.storage.Flush(t.Context()))
	check(t, os.CopyFS(filepath.Join(copied, "rooms"), os.DirFS(filepath.Join(dir, "rooms"))))
	check(t, h.stop())

	for _, folder := range []string{dir, copied} {
		h = start(t, in(folder))
		h.play("eve", "r").Expect("you are watching", "X 2,2")
		h.play("bob", rejoin, keyless).Expect("O bob (you)", "Your turn")
		h.play("ann", "r").Expect("X ann (you)", "O to move")
	}
}

func TestEachKeyHasItsOwnHistoryAndAGuestNone(t *testing.T) {
	h := start(t)
	for _, p := range []*player{h.play("ann", "--size 3 --theme wood"), h.play("ann", "--size 3", keyless)} {
		p.send("\rns")
		p.Expect("1 game.")
		p.send("\x03")
		p.expectExit(succeeded)
	}
	ann := h.play("ann", "--resume")
	ann.Expect("X 2,2")
	ann.expectOutput("48;5;222")
	twice := h.open(h.connect("ann"), "--resume", usualPty)
	twice.expectExit(failed)
	twice.expectOutput("open in another copy")

	for _, p := range []*player{h.play("ann", "", withKey("eve")), h.play("ann", "", keyless)} {
		p.send("s")
		p.Expect("No games yet.")
	}
}

func TestAGameThatEndsWhileAPlayerIsAwayReachesTheirHistory(t *testing.T) {
	h := start(t)
	ann, bob := h.play("ann", "r 3"), h.play("bob", "r")
	ann.Expect("Your turn")
	ann.send("\r")
	bob.Expect("Your turn")
	bob.send("\x03")
	bob.expectExit(succeeded)
	ann.send("gy")
	ann.Expect("ann resigned.")
	check(t, h.stop())
	for user, want := range map[string]string{"ann": "Lost", "bob": "Won"} {
		games, _ := h.server.storage.storeOf(room.KeyIdentity(keyOf(user).PublicKey().Marshal()), "").Games(t.Context())
		if len(games) != 1 || games[0].Result() != want {
			t.Errorf("%s has %+v", user, games)
		}
	}
}

func TestFullStorageWarnsAndPlayGoesOn(t *testing.T) {
	p := start(t, func(c *Config) { c.Limits.Files = 0 }).play("ann", "--size 3")
	p.send("\r")
	p.Expect("Not saved: the server's storage is full.")
	p.send("k\r")
	p.Expect("O 1,2", "not saved")
}

func TestASecondServerLeavesTheFirstOnesRoomsAlone(t *testing.T) {
	dir := t.TempDir()
	first := start(t, in(dir))
	first.play("ann", "r")
	check(t, first.server.storage.Flush(t.Context()))
	second := start(t, in(dir))
	second.log.Expect("another server uses this data folder")
	second.play("bob", "r").Expect("Waiting for an opponent")
}
