package server

import (
	"strings"
	"testing"

	"tictactoe/internal/store"
)

// gridRow begins the first row of line mode's grid.
const gridRow = "1!"

// script plays a command to its end without a pty, and returns the output.
func (h *host) script(user, command, input string) string {
	h.tb.Helper()
	p := h.open(h.connect(user), command)
	p.send(input)
	p.expectExit(succeeded)
	return p.Raw()
}

func TestAScriptKeepsItsSettingsButNotItsGames(t *testing.T) {
	h := start(t)
	h.script("ann", "--no-board", "1 1\n2 1\n1 2\n2 2\n1 3\n")
	if games := h.savedGames("ann"); len(games) > 0 {
		t.Errorf("saved %+v", games)
	}

	if output := h.script("ann", "", "quit\n"); strings.Contains(output, gridRow) {
		t.Errorf("--no-board was forgotten:\n%s", output)
	}
	if output := h.script("bob", "", "quit\n"); !strings.Contains(output, gridRow) {
		t.Errorf("another key has no grid:\n%s", output)
	}
}

func TestOnlyLineModeOnAPtyUsesTheFriendsNames(t *testing.T) {
	h := start(t)
	saves := h.server.storage.storeOf(identityOf("ann"), "")
	saves.ChangeSettings(func(s *store.Settings) { s.Names = [2]string{"Ada", "Bea"} })
	check(t, saves.Close())

	if output := h.script("ann", "", "quit\n"); strings.Contains(output, "Ada") {
		t.Errorf("a script has the names:\n%s", output)
	}
	h.open(h.connect("ann"), "--plain", usualPty).expectOutput("Ada")
}

func TestAGameOnAPtyIsSavedAndCanBeReviewed(t *testing.T) {
	h := start(t)
	p := h.open(h.connect("ann"), "--plain", usualPty)
	p.expectOutput("Row:")
	p.send("1 1\r2 1\r1 2\r2 2\r1 3\r")
	p.expectExit(succeeded)

	output := h.script("ann", "--review", "")
	if !strings.Contains(output, "Oops!") || !strings.Contains(output, " puzzles --classic --idea block-four\n") {
		t.Errorf("got this review:\n%s", output)
	}

	progress, err := h.server.storage.storeOf(identityOf("ann"), "").Progress()
	check(t, err)
	if len(progress.Own) == 0 {
		t.Error("the blunder is no puzzle")
	}
}

func TestAGuestsScriptThatHasSeenTheResultGetsANewRoom(t *testing.T) {
	const command = "r 3 --no-board --seat aaaaaaaaaaaaaaaa"
	h := start(t)
	guest := h.open(h.connect("bob"), command)
	guest.expectOutput("Waiting for an opponent")

	ann := h.open(h.connect("ann"), "r --no-board")
	ann.send("resign\n")
	ann.expectExit(succeeded)
	guest.expectExit(succeeded)

	h.open(h.connect("bob"), command).expectOutput("Waiting for an opponent")
}
