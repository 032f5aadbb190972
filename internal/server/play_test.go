package server

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/phrase"
	"tictactoe/internal/termtest"
)

func TestAWholeGameWithASpectator(t *testing.T) {
	h := start(t)
	ann := h.play("ann", "Lunch 3")
	ann.Expect("Waiting for an opponent", "ssh -t "+h.server.Destination()+" lunch")
	bob := h.play("bob", "LUNCH 9")
	cy := h.play("cy", "lunch")
	ann.Expect("Your turn", "ann (you)", "1 watching")
	bob.Expect("bob (you)")
	cy.Expect("Classic", "you are watching")

	bob.send("\r")
	bob.Expect("It is not your turn. Wait for ann.")

	// Bob turns his bell off.
	bob.send(".")
	bob.Expect("Bell")
	bob.send("\x1b[A\x1b[C\r")
	bob.ExpectGone("Bell")

	ann.send(termtest.Click(10, 3))
	for _, turn := range []struct {
		mover       *remote
		after, move string
	}{
		{mover: bob, after: "row 1, column 1", move: "2 1"},
		{mover: ann, after: "row 2, column 1", move: "1 2"},
		{mover: bob, after: "row 1, column 2", move: "2 2"},
		{mover: ann, after: "row 2, column 2", move: "1 3"},
	} {
		turn.mover.Expect("played " + turn.after + ".")
		turn.mover.send(turn.move + "\r")
	}
	ann.Expect("Congratulations player one!")
	cy.Expect("X wins", "ann has won.")

	ann.WaitUntil("three bells", func() bool { return bells(ann) == 3 })
	if bells(bob) != 0 || bells(cy) != 0 {
		t.Errorf("the bell rang %d times when off, and %d for a spectator", bells(bob), bells(cy))
	}

	log := h.log.Raw()
	if strings.Contains(log, "lunch") || !strings.Contains(log, "user=ann") {
		t.Errorf("the log has a secret, or lacks a visitor:\n%s", log)
	}
}

// bells leaves out the query that ends in the same character.
func bells(p *remote) int {
	output := strings.ReplaceAll(p.Raw(), ansi.RequestBackgroundColor, "")
	return strings.Count(output, "\a")
}

func TestLineModeInARoom(t *testing.T) {
	h := start(t)
	ann := h.open(h.connect("ann"), "r 3")
	ann.send("1 1\n1 1\n1 2\n1 3")
	check(t, ann.in.Close())
	ann.expectOutput("Waiting for an opponent.")

	// An offer reaches line mode, and the moves that were typed ahead do not answer it.
	const ctrlR = "\x12"
	bob := h.play("bob", "r")
	bob.Expect("X played row 1, column 1.")
	bob.send(ctrlR)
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
		ann.Expect(fmt.Sprintf("mark %d of 3", i+1))
		ann.send("/" + square + "\r")
	}
	ann.Expect("X wins", "bob resigned.")
	bob.expectExit(succeeded)

	const result = `o=bob x=ann result="X wins" moves=3 how="bob resigned."`
	h.log.WaitUntil("the result", func() bool { return strings.Contains(h.log.Raw(), result) })
}

func TestARoomWithNoSizeIsFiveInARow(t *testing.T) {
	start(t).play("ann", "r").Expect("15x15")
}

func TestARoomCalledHelpSaysHowToGetHelp(t *testing.T) {
	h := start(t)
	h.open(h.connect("ann"), "help").expectOutput("Waiting for an opponent.", "-- --help")
	h.play("ann", "help").Expect("-- --help")
}

func TestAKeyKeepsItsPuzzles(t *testing.T) {
	h := start(t)
	h.script("ann", "--puzzles", "g5\nquit\n")

	h.play("ann", "--puzzles").Expect("Lesson 2 of")
	h.play("bob", "--puzzles").Expect("Lesson 1 of")
}

func TestAResignationEndsAQuestion(t *testing.T) {
	h := start(t)
	ann := h.open(h.connect("ann"), "r 3", pty("dumb", 80, 24))
	ann.expectOutput("Waiting")
	bob := h.play("bob", "r")
	bob.Expect("bob (you)")

	ann.expectOutput("Row:")
	ann.send("9\x7f2\r")
	ann.expectOutput("9\b \b2", "Column:")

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
	p.expectOutput("Interrupted.")
}

func TestRandomVisitorsEndOnOneStateAndLeaveNothing(t *testing.T) {
	h := start(t)
	roomOf := func(i int) string { return fmt.Sprint("r", i%2) }
	join := func(i int) *remote { return h.play(fmt.Sprint("p", i), roomOf(i)+" 5") }
	players := make([]*remote, 6)
	for i := range players {
		players[i] = join(i)
	}

	commands := []string{"u", "u", "\x12", "z", "y", "y", "y"}
	random := rand.New(rand.NewPCG(5, 6))
	for range 400 {
		i := random.IntN(len(players))
		roll := random.IntN(40)

		switch {
		case roll == 0:
			check(t, players[i].client.Close())
			players[i] = join(i)
		case roll < 12:
			players[i].send(commands[random.IntN(len(commands))])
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
		status := phrase.Status(h.observe(roomOf(i)).Look().State.Round)

		// A newcomer is drawn from the room's state alone, so its board is the truth.
		newcomer := h.play("newcomer", roomOf(i))
		newcomer.Expect(status)
		p.WaitUntil("the room's board", func() bool { return marks(p) == marks(newcomer) })
		p.Expect(status)
		check(t, newcomer.client.Close())
	}

	for _, p := range players {
		check(t, p.client.Close())
	}
	expectNoSessionLeft(t)
}

// marks returns the drawn marks of a 5x5 board, line by line, without the cursor.
func marks(p *remote) string {
	const boardWidth = 46
	onlyBlocks := func(r rune) rune {
		if r >= '▀' && r <= '▟' {
			return r
		}
		return ' '
	}

	var lines []string
	for line := range strings.Lines(p.Screen()) {
		board := ansi.Truncate(line, boardWidth, "")
		blocks := strings.Map(onlyBlocks, board)
		lines = append(lines, strings.TrimRight(blocks, " "))
	}
	return strings.Trim(strings.Join(lines, "\n"), "\n")
}
