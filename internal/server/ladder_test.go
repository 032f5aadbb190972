package server

import (
	"strings"
	"testing"
)

const afterOneWin = `[{"name":"ann","rating":1516,"games":1,"wins":1,"losses":0,"draws":0},` +
	`{"name":"bob","rating":1484,"games":1,"wins":0,"losses":1,"draws":0}]` + "\n"

// startWin has one user go on to beat another in nine moves, in line mode.
func (h *host) startWin(room, winner, loser string) (winners, losers *remote) {
	h.tb.Helper()
	winners = h.open(h.connect(winner), room+" --no-board")
	winners.expectOutput("Waiting for an opponent")
	losers = h.open(h.connect(loser), room+" --no-board")

	winners.send("1 1\n1 2\n1 3\n1 4\n1 5\n")
	losers.send("2 1\n2 2\n2 3\n2 4\n")
	return winners, losers
}

// win returns what each of the two was told.
func (h *host) win(room, winner, loser string) (winners, losers string) {
	h.tb.Helper()
	first, second := h.startWin(room, winner, loser)
	first.expectExit(succeeded)
	second.expectExit(succeeded)
	return first.Raw(), second.Raw()
}

func (h *host) expectLadder(want string) {
	h.tb.Helper()
	if got := h.script("cy", "--ladder --json", ""); got != want {
		h.tb.Errorf("the ladder is %s, want %s", got, want)
	}
}

func expectEnding(t *testing.T, output, want string) {
	t.Helper()
	if !strings.HasSuffix(output, want) {
		t.Errorf("got\n%s\nwant it to end with\n%s", output, want)
	}
}

func TestAWinIsRatedToldAndKept(t *testing.T) {
	dir := t.TempDir()
	h := start(t, withDataDir(dir))
	h.expectLadder("[]\n")

	anns, bobs := h.win("r", "ann", "bob")
	expectEnding(t, anns, "\nRatings: ann 1516 (+16), bob 1484 (-16).\n")
	expectEnding(t, bobs, "O wins: ann.\nRatings: bob 1484 (-16), ann 1516 (+16).\n")
	h.expectLadder(afterOneWin)

	check(t, h.stop())
	h = start(t, withDataDir(dir))
	h.expectLadder(afterOneWin)

	guest := h.open(h.connect("di", keyless), "--ladder", usualPty)
	guest.expectExit(succeeded)
	guest.Expect("   1  ann                      1516      1      1       0      0  W")
}

func TestLineModeSaysWhyAGameIsNotRated(t *testing.T) {
	h := start(t)
	ann := h.open(h.connect("ann"), "r --no-board")
	ann.expectOutput("Waiting for an opponent")
	bob := h.open(h.connect("bob"), "r --no-board")

	ann.send("resign\n")
	bob.expectExit(succeeded)
	expectEnding(t, bob.Raw(), "\nNot rated: under 9 moves.\n")
	h.expectLadder("[]\n")
}

func TestLadderEntriesTakePlacesInTheStorage(t *testing.T) {
	const names, settings, games, entries = 2, 2, 2, 3
	const places = names + settings + games + entries

	dir := t.TempDir()
	h := start(t, withDataDir(dir))
	h.win("r", "ann", "bob")
	check(t, h.stop())
	if got := h.server.storage.files.count; got != places {
		t.Errorf("%d places are taken, want %d", got, places)
	}

	h = start(t, withDataDir(dir), func(c *Config) { c.Limits.Files = places })
	output, _ := h.win("s", "ann", "di")
	if !strings.Contains(output, "Not rated: the server takes no new entries") {
		t.Errorf("a full server says\n%s", output)
	}
	h.expectLadder(afterOneWin)
}
