package server

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/picture"
	"tictactoe/model"
)

// sizeSpy shows the size that its program was given, panics on "!", and floods on "#".
type sizeSpy struct {
	*model.Model
	size tea.WindowSizeMsg
}

func (s *sizeSpy) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		s.size = msg
	case tea.KeyPressMsg:
		if msg.Text == "!" {
			panic("a test of recovery")
		}
		if msg.Text == "#" {
			return s, tea.Raw(strings.Repeat("#", 4<<20)) // twice a channel's window
		}
		s.size.Width++ // shows that the key, and all before it, has arrived
	}
	return s, nil
}

func (s *sizeSpy) View() tea.View {
	v := tea.NewView(fmt.Sprintf("size %dx%d.", s.size.Width, s.size.Height))
	v.AltScreen = true
	return v
}

func spy(c *Config) { c.wrap = func(m *model.Model) picture.Source { return &sizeSpy{Model: m} } }

func TestWindowSizesAreBounded(t *testing.T) {
	h := start(t, spy)
	h.open(h.connect("ann"), "", pty("xterm", 0, 0)).Expect("size 80x24.")
	h.open(h.connect("ann"), "", pty("xterm", 10000, 20)).Expect("size 320x20.")
	h.open(h.connect("ann"), "", pty("xterm", 10000, 10000)).expectOutput("size 320x100.")

	p := h.open(h.connect("ann"), "", usualPty)
	p.Expect("size 80x24.")
	p.send("\x1b[8;1000;1000t\x1b[48;1000;1000;0;0tk")
	p.Expect("size 81x24.")
	check(t, p.session.WindowChange(20, 1000))
	p.Expect("size 320x20.")
}

func TestAResizeJustAfterConnectingCounts(t *testing.T) {
	h := start(t, spy)
	for width := 50; width < 60; width++ {
		p := h.open(h.connect("ann"), "", usualPty, func(s *gossh.Session) error {
			return errors.Join(s.WindowChange(20, 40), s.WindowChange(20, 41))
		})
		check(t, p.session.WindowChange(20, width))
		p.Expect(fmt.Sprintf("size %dx20.", width))
	}
}

func TestAPanicEndsOnlyItsSession(t *testing.T) {
	h := start(t, spy)
	ann, bob := h.open(h.connect("ann"), "", usualPty), h.open(h.connect("bob"), "", usualPty)
	ann.Expect("size 80x24.")
	bob.Expect("size 80x24.")
	ann.send("!")
	ann.expectExit(failed)
	ann.expectOutput(ansi.ResetModeAltScreenSaveCursor, "The game failed")
	bob.send("k")
	bob.Expect("size 81x24.")
}

func TestSuspendIsDropped(t *testing.T) {
	p := start(t).play("ann", "--size 3")
	p.send("\x1a")
	p.send("\r")
	p.Expect("O to move")
}

func TestEveryEndOfASessionLeavesNothing(t *testing.T) {
	for name, end := range map[string]func(*remote){
		"the channel closes and the connection stays": func(p *remote) { _ = p.session.Close() },
		"the input ends":                   func(p *remote) { _ = p.in.Close() },
		"a quit with more keys behind it":  func(p *remote) { p.send("\x03" + strings.Repeat("j", 200)) },
		"the connection is lost in a room": func(p *remote) { _ = p.client.Close() },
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

func TestFloodsOfInputAreRefused(t *testing.T) {
	h := start(t)
	for _, flood := range []string{
		ansi.BracketedPasteStart + strings.Repeat("x", 8<<20), strings.Repeat("x", 1<<20), strings.Repeat("z", 15*inputEventBurst),
	} {
		p := h.play("eve", "--size 3")
		go p.send(flood)
		p.expectExit(failed)
		p.expectOutput("Too much input")
		p.ExpectRestored()
	}
	p := h.play("ann", "--size 3")
	p.send(strings.Repeat("\x1b[<35;9;9M\x1b[<35;9;8M", inputEventBurst) + "\r")
	p.Expect("O to move")

	lines := h.open(h.connect("eve"), "")
	go lines.send(strings.Repeat("7", 1<<20))
	lines.expectExit(failed)
}

func TestShutdownTellsEveryPlayer(t *testing.T) {
	h := start(t)
	screen, lines := h.play("ann", "r"), h.open(h.connect("bob"), "")
	lines.expectOutput("Row:")
	check(t, h.stop())
	for _, p := range []*remote{screen, lines} {
		p.expectExit(succeeded)
		p.expectOutput("The server is shutting down.")
	}
	screen.ExpectRestored()
}

func TestConnectionsAndSessionsAreBounded(t *testing.T) {
	for want, limit := range map[error]func(*Config){
		errServerFull:  func(c *Config) { c.Limits.Connections = 2 },
		errAddressFull: func(c *Config) { c.Limits.PerAddress = 2 },
	} {
		h := start(t, limit)
		client := h.connect("ann")
		h.open(client, "")
		h.open(client, "")
		_, sessionErr := client.NewSession()
		_, loginErr := login(h.dial(), "bob", keyless)
		for _, err := range []error{sessionErr, loginErr} {
			if err == nil || !strings.Contains(err.Error(), want.Error()) {
				t.Errorf("got %v, want %v", err, want)
			}
		}
	}

	h := start(t)
	client := h.connect("ann")
	for range sessionsPerConnection {
		h.open(client, "")
	}
	if _, err := client.NewSession(); err == nil || !strings.Contains(err.Error(), errManySessions.Error()) {
		t.Errorf("got %v", err)
	}
}

func TestVariablesAreBounded(t *testing.T) {
	session, err := start(t).connect("eve").NewSession()
	check(t, err)
	if session.Setenv("A", strings.Repeat("x", maxRequestBytes)) == nil {
		t.Error("a long variable was accepted")
	}
	accepted := 0
	for range 2 * maxRequests {
		if session.Setenv("A", "b") == nil {
			accepted++
		}
	}
	if accepted != maxRequests {
		t.Errorf("%d variables were accepted", accepted)
	}
}

func TestNothingButTheGameIsReachable(t *testing.T) {
	h := start(t)
	client := h.connect("eve")
	session, err := client.NewSession()
	check(t, err)
	_, forwardErr := client.Dial("tcp", h.address)
	_, reverseErr := client.Listen("tcp", "127.0.0.1:0")
	agent, _ := session.SendRequest("auth-agent-req@openssh.com", true, nil)
	if forwardErr == nil || reverseErr == nil || agent || session.RequestSubsystem("sftp") == nil {
		t.Errorf("forward %v, reverse %v, agent %v, or a subsystem", forwardErr, reverseErr, agent)
	}
}

func TestEachClientHasItsOwnLook(t *testing.T) {
	h := start(t)
	plain := h.open(h.connect("ann"), "", usualPty, func(s *gossh.Session) error {
		return errors.Join(s.Setenv("NO_COLOR", "yes"), s.Setenv("LANG", "C"))
	})
	plain.Expect("T I C")
	light := h.play("bob", "")
	light.expectOutput(ansi.RequestBackgroundColor)
	light.send("\x1b]11;rgb:ffff/ffff/ffff\a")
	light.expectOutput("48;5;255")
	if strings.Contains(plain.Raw(), "38;5") {
		t.Error("colour in spite of NO_COLOR")
	}
}
