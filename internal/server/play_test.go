package server

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/phrase"
	"tictactoe/internal/room"
	"tictactoe/internal/termtest"
)

func TestAWholeGameWithASpectator(t *testing.T) {
	h := start(t)
	ann := h.play("ann", "Lunch 3")
	ann.Expect("Waiting for an opponent", "ssh -t "+h.server.Destination()+" lunch")
	bob, cy := h.play("bob", "LUNCH 9"), h.play("cy", "lunch")
	ann.Expect("Your turn", "ann (you)", "1 watching")
	cy.Expect("Classic", "you are watching")
	bob.Expect("bob (you)")
	bob.send("\r")
	bob.Expect("It is not your turn. Wait for ann.")

	bob.send(".")
	bob.Expect("Bell")
	bob.send("\x1b[A\x1b[C\r")
	bob.ExpectGone("Bell")
	ann.send(termtest.Click(10, 3))
	for i, move := range []string{"2 1", "1 2", "2 2", "1 3"} {
		mover := []*remote{bob, ann}[i%2]
		mover.Expect(fmt.Sprintf("played row %s.", []string{"1, column 1", "2, column 1", "1, column 2", "2, column 2"}[i]))
		mover.send(move + "\r")
	}
	ann.Expect("Congratulations player one!")
	cy.Expect("X wins", "ann has won.")
	ann.WaitUntil("three bells", func() bool { return bells(ann) == 3 })
	if bells(bob) != 0 || bells(cy) != 0 {
		t.Errorf("the bell rang %d times when off, and %d for a spectator", bells(bob), bells(cy))
	}
	if log := h.log.Raw(); strings.Contains(log, "lunch") || !strings.Contains(log, "user=ann") {
		t.Errorf("the log has a secret, or lacks a visitor:\n%s", log)
	}
}

func bells(p *remote) int {
	return strings.Count(strings.ReplaceAll(p.Raw(), ansi.RequestBackgroundColor, ""), "\a")
}

func TestOnlyAKeyOrATokenTakesASeatBack(t *testing.T) {
	h := start(t)
	ann := h.play("ann", "r 3")
	bob := h.play("bob", "r", keyless)
	bob.Expect("Rejoin:")
	rejoin := regexp.MustCompile(`r --seat \w+`).FindString(bob.Screen())
	check(t, bob.client.Close())
	ann.Expect("bob is away")

	h.play("bob", "r", keyless).Expect("you are watching")
	h.play("bob", "r --seat aaaaaaaaaaaaaaaa", keyless).Expect("you are watching")
	// The server has seen ann's key here, but no signature by it.
	if _, err := login(h.dial(), "ann", gossh.PublicKeys(forger{keyOf("eve"), keyOf("ann").PublicKey()})); err == nil {
		t.Error("a key was accepted without its signature")
	}
	h.play("robert", rejoin, keyless).Expect("robert (you)")

	again := h.play("ann", "r") // while the old connection still hangs
	ann.Expect("This one now watches.")
	again.Expect("Your turn")
	again.send("\r")
	ann.Expect("O to move")
	if strings.Contains(h.log.Raw()+ann.Raw(), strings.Fields(rejoin)[2]) {
		t.Error("the token reached the log or the opponent")
	}
}

type forger struct {
	gossh.Signer
	claimed gossh.PublicKey
}

func (f forger) PublicKey() gossh.PublicKey { return f.claimed }

func TestLineModeInARoom(t *testing.T) {
	h := start(t)
	ann := h.open(h.connect("ann"), "r 3")
	ann.send("1 1\n1 1\n1 2\n1 3")
	check(t, ann.in.Close())
	ann.expectOutput("Waiting for an opponent.")
	bob := h.play("bob", "r")
	bob.Expect("X played row 1, column 1.")
	bob.send("\x12") // Ctrl+R: an offer reaches line mode, whose kept moves do not answer it
	ann.expectOutput("bob asks for a restart. Type yes or no.")
	bob.send("2 1\r")
	bob.Expect("X played row 1, column 2.")
	bob.send("2 2\r")
	ann.expectExit(succeeded)
	ann.expectOutput("X is ann (you).", "already taken", "O played row 2, column 2.", "Congratulations player one!")
	if strings.Contains(ann.Raw(), "\x1b") {
		t.Errorf("escape codes without a pty: %q", ann.Raw())
	}
}

func TestARoomHasTheTermsOfItsCommandAndItsResultIsLogged(t *testing.T) {
	h := start(t)
	ann := h.play("ann", "r 15 --rules exact --opening swap2 --clock 5+3")
	ann.Expect("Waiting for an opponent")
	bob := h.open(h.connect("bob"), "r --no-board")
	bob.send("o\nresign\n")
	bob.expectOutput("Exactly five 15x15 Swap2 5+3")
	for i, square := range []string{"h8", "h9", "i8"} {
		ann.Expect(fmt.Sprint("mark ", i+1, " of 3"))
		ann.send("/" + square + "\r")
	}
	ann.Expect("X wins", "bob resigned.")
	bob.expectExit(succeeded)
	h.log.WaitUntil("the result", func() bool { return strings.Contains(h.log.Raw(), "resigned") })
}

func TestAKeyKeepsItsPuzzles(t *testing.T) {
	h := start(t)
	ann := h.open(h.connect("ann"), "--puzzles")
	ann.send("g5\nquit\n")
	ann.expectExit(succeeded)
	h.play("ann", "--puzzles").Expect("Lesson 2 of")
	h.play("bob", "--puzzles").Expect("Lesson 1 of")
}

func TestAResignationEndsAQuestion(t *testing.T) {
	h := start(t)
	ann := h.open(h.connect("ann"), "r 3", pty("dumb", 80, 24))
	ann.expectOutput("Waiting")
	bob := h.play("bob", "r")
	ann.send("9\x7f2\r")
	ann.expectOutput("9\b \b2", "Column:")
	bob.Expect("bob (you)")
	bob.send("xy")
	ann.expectExit(succeeded)
	ann.expectOutput("bob resigned.")
}

func TestCtrlCLeavesLineModeWhileWaiting(t *testing.T) {
	h := start(t)
	p := h.open(h.connect("ann"), "r --plain", usualPty)
	p.expectOutput("Waiting")
	p.send("\x03")
	p.expectExit(succeeded)
}

func TestNamesAreLabels(t *testing.T) {
	for user, want := range map[string]string{
		"\x1b[2Jann\a\r\n": "ann", "": "guest", "\u202e\u0301": "guest", "Zoe\u0308": "Zoë", "a\xffb": "ab",
		strings.Repeat("名", 99): strings.Repeat("名", 8), strings.Repeat("x", 999): strings.Repeat("x", 16),
	} {
		if got := label(user); got != want {
			t.Errorf("label(%q) = %q, want %q", user, got, want)
		}
	}
}

func TestRandomVisitorsEndOnOneStateAndLeaveNothing(t *testing.T) {
	h := start(t)
	random := rand.New(rand.NewPCG(5, 6))
	players := make([]*remote, 6)
	join := func(i int) { players[i] = h.play(fmt.Sprint("p", i), fmt.Sprint("r", i%2, " 5")) }
	for i := range players {
		join(i)
	}
	for range 400 {
		i := random.IntN(len(players))
		switch roll := random.IntN(40); {
		case roll == 0:
			check(t, players[i].client.Close())
			join(i)
		case roll < 12:
			players[i].send(string("uu\x12zyyy"[random.IntN(7)]))
		default:
			players[i].send(fmt.Sprintf("%d %d\r", 1+random.IntN(5), 1+random.IntN(5)))
		}
	}
	// Once a client shows its help, all that it sent has been handled.
	for _, p := range players {
		p.send("?")
		p.Expect("Take turns")
		p.send("?")
	}
	for i, p := range players {
		observer, err := (&room.Visitor{Hub: h.server.hub, ID: "observer"}).Join(fmt.Sprint("r", i%2), true)
		check(t, err)
		state := observer.Look().State
		// A newcomer is drawn from the room's state alone, so its board is the truth.
		truth := h.play("newcomer", fmt.Sprint("r", i%2))
		truth.Expect(phrase.Status(state.Round))
		p.WaitUntil("the room's board", func() bool { return marks(p) == marks(truth) })
		p.Expect(phrase.Status(state.Round))
		check(t, truth.client.Close())
	}
	for _, p := range players {
		check(t, p.client.Close())
	}
	expectNoSessionLeft(t)
}

// marks returns the drawn marks of a 5x5 board, line by line, without the cursor.
func marks(p *remote) string {
	var all []string
	for line := range strings.Lines(p.Screen()) {
		board := ansi.Truncate(line, 46, "")
		all = append(all, strings.Map(func(r rune) rune {
			if r >= '▀' && r <= '▟' {
				return r
			}
			return ' '
		}, board))
		all[len(all)-1] = strings.TrimRight(all[len(all)-1], " ")
	}
	return strings.Trim(strings.Join(all, "\n"), "\n")
}
