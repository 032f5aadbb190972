package server

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/model"
)

// sizeSpy shows the size that its program was given, panics on "!", and floods on "#".
type sizeSpy struct {
	*model.Model
	size tea.WindowSizeMsg
}

func (s sizeSpy) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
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

func (s sizeSpy) View() tea.View {
	v := tea.NewView(fmt.Sprintf("size %dx%d.", s.size.Width, s.size.Height))
	v.AltScreen = true
	return v
}

func spy(c *Config) { c.wrap = func(m *model.Model) tea.Model { return sizeSpy{Model: m} } }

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
	ann.Expect("size")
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
	for name, end := range map[string]func(*player){
		"the channel closes and the connection stays": func(p *player) { _ = p.session.Close() },
		"the input ends":                   func(p *player) { _ = p.in.Close() },
		"a quit with more keys behind it":  func(p *player) { p.send("\x03" + strings.Repeat("j", 200)) },
		"the connection is lost in a room": func(p *player) { _ = p.client.Close() },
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

// deafConn stops reading, as a client does whose network has gone.
type deafConn struct {
	net.Conn
	deaf atomic.Bool
	done <-chan struct{}
}

func (c *deafConn) Read(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if c.deaf.Load() {
		<-c.done
	}
	return n, err
}

func TestKeepAlivesNoticeADeadClient(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.KeepAlive = 3 * time.Second })
	conn := &deafConn{Conn: h.dial(), done: t.Context().Done()}
	client, err := login(conn, "bob", withKey("bob"))
	check(t, err)
	h.open(client, "r", usualPty).Expect("Waiting")
	ann := h.play("ann", "r")
	conn.deaf.Store(true)
	ann.Expect("bob is away")
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	h := start(t, spy, func(c *Config) { c.Limits.Write = 500 * time.Millisecond })
	session, err := h.connect("eve").NewSession()
	check(t, err)
	_, err = session.StdoutPipe() // never read, so the channel's window fills
	check(t, err)
	in, err := session.StdinPipe()
	check(t, err)
	check(t, errors.Join(usualPty(session), session.Shell()))
	_, _ = io.WriteString(in, "#")
	if err := session.Wait(); !errors.As(err, new(*gossh.ExitMissingError)) {
		t.Errorf("got %v, want a lost connection", err)
	}
	expectNoSessionLeft(t)
}

func TestAnIdleSessionIsClosedPolitely(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.Idle = 2 * time.Second })
	p := h.open(h.connect("ann"), "r", usualPty)
	p.expectExit(succeeded)
	p.ExpectRestored()
	p.expectOutput("without input", "Your seat is kept")
}

func TestShutdownTellsEveryPlayer(t *testing.T) {
	h := start(t)
	screen, lines := h.play("ann", "r"), h.open(h.connect("bob"), "")
	lines.expectOutput("Row:")
	check(t, h.stop())
	for _, p := range []*player{screen, lines} {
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

func TestConnectionsThatDoNothingAreClosed(t *testing.T) {
	t.Parallel()
	h := start(t, func(c *Config) { c.Limits.Handshake = 3 * time.Second })
	silent, sessionless, commandless := h.dial(), h.connect("eve"), h.connect("eve")
	_, err := commandless.NewSession()
	check(t, err)
	if greeting, _ := io.ReadAll(silent); !bytes.HasPrefix(greeting, []byte("SSH-2.0-")) {
		t.Errorf("got %q", greeting)
	}
	if sessionless.Wait() == nil || commandless.Wait() == nil {
		t.Error("a connection ended without being closed")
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
	plain.Expect("+---")
	light := h.play("bob", "")
	light.expectOutput(ansi.RequestBackgroundColor)
	light.send("\x1b]11;rgb:ffff/ffff/ffff\a")
	light.expectOutput("48;5;255")
	if strings.Contains(plain.Raw(), "38;5") {
		t.Error("colour in spite of NO_COLOR")
	}
}
