package server

import (
	"strings"
	"sync/atomic"
	"testing"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/picture"
	"tictactoe/model"
)

func TestAPanicEndsOnlyItsSession(t *testing.T) {
	h := start(t, withSpy)
	ann := h.open(h.connect("ann"), "", usualPty)
	bob := h.open(h.connect("bob"), "", usualPty)
	ann.Expect("size 80x24.")
	bob.Expect("size 80x24.")

	ann.send(panicKey)
	ann.expectExit(failed)
	ann.expectOutput(ansi.ResetModeAltScreenSaveCursor, "The game failed")

	bob.send("k")
	bob.Expect("keys 1.")
}

func TestSuspendIsDropped(t *testing.T) {
	p := start(t).play("ann", "--size 3")
	p.send("\x1a")
	p.send("\r")
	p.Expect("O to move")
}

func TestEveryEndOfASessionLeavesNothing(t *testing.T) {
	for name, end := range map[string]func(*remote){
		"only the channel closes":         func(p *remote) { _ = p.session.Close() },
		"the input ends":                  func(p *remote) { _ = p.in.Close() },
		"a quit with more keys behind it": func(p *remote) { p.send("\x03" + strings.Repeat("j", 200)) },
		"the connection is lost":          func(p *remote) { _ = p.client.Close() },
	} {
		t.Run(name, func(t *testing.T) {
			h := start(t)
			for range 5 {
				end(h.play("ann", "room"))
			}
			expectNoSessionLeft(t)
		})
	}
}

func TestShutdownTellsEveryPlayer(t *testing.T) {
	h := start(t)
	screen := h.play("ann", "r")
	lines := h.open(h.connect("bob"), "")
	lines.expectOutput("Row:")

	check(t, h.stop())
	for _, p := range []*remote{screen, lines} {
		p.expectExit(succeeded)
		p.expectOutput("The server is shutting down.")
	}
	screen.ExpectRestored()
}

func TestAShutdownReachesAProgramThatHasNotStarted(t *testing.T) {
	var server atomic.Pointer[Server]
	h := start(t, func(c *Config) {
		c.wrap = func(m *model.Model) picture.Source {
			server.Load().stop(errShutdown)
			return m
		}
	})
	server.Store(h.server)

	p := h.open(h.connect("ann"), "", usualPty)
	p.expectExit(succeeded)
	p.expectOutput("The server is shutting down.")
}

func TestLeavingAGameSaysHowToComeBack(t *testing.T) {
	t.Parallel()
	h := start(t)
	ann := h.play("ann", "r 3")
	bob := h.play("bob", "r", keyless)
	rejoin := bob.rejoinCommand()
	spectator := h.play("cy", "r")
	ann.Expect("Your turn")
	ann.send("\r")
	bob.Expect("Your turn")

	for _, p := range []*remote{spectator, ann, bob} {
		p.send("\x03")
		p.expectExit(succeeded)
	}

	const kept = "Your seat is kept. To come back:\r\n"
	command := "ssh -t " + h.server.Destination()
	ann.expectOutput(kept + command + " r\r\n")
	bob.expectOutput(kept + command + " " + rejoin + "\r\n")
	if strings.Contains(spectator.Raw(), kept) {
		t.Error("a spectator was told of a seat")
	}
}

// A client copies standard error apart from the output, in no certain order.
func TestTheLastMessageFollowsAFullScreenInItsOwnStream(t *testing.T) {
	t.Parallel()
	h := start(t)
	var stderr strings.Builder
	keepStderrApart := func(s *gossh.Session) error {
		s.Stderr = &stderr
		return nil
	}
	ann := h.open(h.connect("ann"), "r", usualPty, keepStderrApart)
	ann.Expect("esc")
	h.play("bob", "r")
	ann.Expect("Your turn")

	ann.send("\x03")
	ann.expectExit(succeeded)

	if stderr.Len() > 0 {
		t.Fatalf("standard error has %q", stderr.String())
	}
	ann.expectOutput("Your seat is kept")
}

func TestEachClientHasItsOwnLook(t *testing.T) {
	h := start(t)
	plain := h.open(h.connect("ann"), "", usualPty, variable("NO_COLOR", "yes"), variable("LANG", "C"))
	plain.Expect("T I C")

	light := h.play("bob", "")
	light.expectOutput(ansi.RequestBackgroundColor)
	light.send("\x1b]11;rgb:ffff/ffff/ffff\a")
	light.expectOutput("48;5;255")

	if strings.Contains(plain.Raw(), "38;5") {
		t.Error("colour in spite of NO_COLOR")
	}
}
