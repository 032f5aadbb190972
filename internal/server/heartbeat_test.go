package server

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/match"
	"tictactoe/internal/store"
)

func TestAKillRefundsUnderFiveSecondsThoughNoRoomIsWrittenAgain(t *testing.T) {
	dir := t.TempDir()
	onFakeClock(t, func(t *testing.T, h *host) {
		pass(time.Minute)
		if _, err := os.Stat(filepath.Join(dir, "work", "heartbeat")); err == nil {
			t.Error("a server with no clock writes a heartbeat")
		}

		players := []*remote{h.play("ann", "r 3 --clock 1+0"), h.play("bob", "r")}
		players[0].Expect("bob")
		players[0].send("1 1\r")
		players[1].Expect("X played")
		players[1].send("1 2\r")
		players[0].Expect("O played")
		live := h.observe("r")
		written := roomFile(t, dir)

		for range 20 {
			pass(time.Second)

			// What is on disk is what a kill would leave.
			rooms, _ := store.OpenRooms(dir).All()
			left := live.Look().State.TimeLeft(match.Host, time.Now())
			refund := rooms[0].Round.Times()[match.Host] - left
			if refund < -time.Millisecond || refund > 5*time.Second {
				t.Fatalf("with %v left, a kill would refund %v", left, refund)
			}
		}
		if !os.SameFile(written, roomFile(t, dir)) {
			t.Error("the room was written again")
		}
	}, withDataDir(dir))
}

// roomFile describes the file of a folder's only room, once all writing has ended.
func roomFile(t *testing.T, dir string) fs.FileInfo {
	t.Helper()
	synctest.Wait()

	paths, err := filepath.Glob(filepath.Join(dir, "rooms", "*"))
	check(t, err)
	info, err := os.Stat(paths[0])
	check(t, err)
	return info
}
