package server

import (
	"strings"
	"testing"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
)

// liveGame seats ann and bob at 3x3 in line mode, and plays their moves in turn. It returns bob.
func (h *host) liveGame(moves ...string) *remote {
	ann := h.open(h.connect("ann"), "lunch --size 3 --no-board")
	ann.expectOutput("Waiting for an opponent")
	bob := h.open(h.connect("bob"), "lunch --no-board")

	players := []*remote{ann, bob}
	for i, move := range moves {
		players[i%2].send(move + "\n")
	}
	for i, p := range players {
		turns := (len(moves)-i)/2 + 1
		p.WaitUntil("its turns", func() bool { return strings.Count(p.Raw(), "Row:") >= turns })
	}
	return bob
}

func TestReviewWithholdsALiveGameUntilItIsOver(t *testing.T) {
	h := start(t)
	bob := h.liveGame("a1", "b2", "c3")
	bob.WaitUntil("the game in ann's history", func() bool { return len(h.savedGames("ann")) > 0 })

	for _, command := range []string{"--review", "--review --seat aaaaaaaaaaaaaaaa"} {
		review := h.open(h.connect("ann"), command)
		review.expectExit(failed)
		review.expectOutput(phrase.Withheld)
	}

	bob.send("resign\n")
	bob.expectExit(succeeded)
	if output := h.script("ann", "--review", ""); !strings.Contains(output, "Decided by") {
		t.Errorf("got this review:\n%s", output)
	}
}

func TestLineModeWithholdsHintsAndThreatsFromThePlayersAlone(t *testing.T) {
	h := start(t)
	h.liveGame("a1", "b2", "b1")

	const mirrored = "c1\nb2\nb1\nhint\nthreats\nquit\n"
	for user, want := range map[string]int{"ann": 2, "bob": 2, "eve": 0} {
		output := h.script(user, "--no-board", mirrored)
		hinted := strings.Contains(output, "Hint:")
		if strings.Count(output, phrase.Withheld) != want || hinted != (want == 0) {
			t.Errorf("%s got:\n%s", user, output)
		}
	}
}

func TestLineModeGoesOnWhileTheComputerWaits(t *testing.T) {
	t.Parallel()
	h := start(t)
	bob := h.liveGame("a1", "b2", "c3")
	waits := phrase.Sentence(flow.ErrMoveWithheld)

	// The centre is the only answer to a corner that does not lose.
	const toTheLivePosition = "a1\nc3\n"
	output := h.script("ann", "--vs hard --no-board", toTheLivePosition+"a2\nundo\nb1\nquit\n")
	if strings.Count(output, waits) != 2 || strings.Count(output, "Row:") != 4 {
		t.Errorf("got:\n%s", output)
	}

	patient := h.open(h.connect("ann"), "--vs hard --no-board")
	patient.send(toTheLivePosition)
	patient.expectOutput(waits)
	bob.send("resign\n")
	patient.WaitUntil("a third turn", func() bool { return strings.Count(patient.Raw(), "Row:") == 3 })
}
