package server

import (
	"errors"
	"io"
	"net"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// expectEndAfter checks that each wait returns once the limit has passed, and no sooner.
func expectEndAfter(t *testing.T, limit time.Duration, waits map[string]func() error) {
	t.Helper()
	const margin = time.Second
	ended := map[string]*atomic.Bool{}
	for name, wait := range waits {
		done := new(atomic.Bool)
		ended[name] = done
		go func() {
			_ = wait()
			done.Store(true)
		}()
	}

	pass(limit - margin)
	for name, done := range ended {
		if done.Load() {
			t.Fatalf("%s ended before %v", name, limit)
		}
	}

	pass(2 * margin)
	for name, done := range ended {
		if !done.Load() {
			t.Fatalf("%s has not ended after %v", name, limit)
		}
	}
}

// muteConn stops sending, as a client does whose network has gone.
type muteConn struct {
	net.Conn
	mute atomic.Bool
}

func (c *muteConn) Write(p []byte) (int, error) {
	if c.mute.Load() {
		return len(p), nil
	}
	return c.Conn.Write(p)
}

func TestKeepAlivesNoticeADeadClient(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		interval := h.server.config.Limits.KeepAlive
		conn := &muteConn{Conn: h.dial()}
		client, err := login(conn, "bob", withKey("bob"))
		check(t, err)
		h.open(client, "r", usualPty).Expect("Waiting")
		ann := h.play("ann", "r")

		pass(interval) // the first is answered
		conn.mute.Store(true)
		expectEndAfter(t, interval+interval/2, map[string]func() error{"the dead connection": client.Wait})
		ann.Expect("bob is away")
	})
}

func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		client := h.connect("eve")
		session, err := client.NewSession()
		check(t, err)
		_, err = session.StdoutPipe() // never read, so the channel's window fills
		check(t, err)
		in, err := session.StdinPipe()
		check(t, err)
		check(t, errors.Join(usualPty(session), session.Shell()))
		pass(time.Second) // for the first frame

		_, _ = io.WriteString(in, floodKey)
		expectEndAfter(t, h.server.config.Limits.Write, map[string]func() error{"the connection": client.Wait})
		if err := session.Wait(); !errors.As(err, new(*gossh.ExitMissingError)) {
			t.Errorf("got %v, want a lost connection", err)
		}
		expectNoSessionLeft(t)
	}, withSpy)
}

func TestAnIdleSessionIsClosedPolitely(t *testing.T) {
	const idle = time.Minute // an hour is many frames, even on a fake clock
	onFakeClock(t, func(t *testing.T, h *host) {
		p := h.play("ann", "r")
		pass(idle / 2)
		p.send("\x1b[B") // any key starts the wait again

		var exit error
		expectEndAfter(t, idle, map[string]func() error{"the session": func() error {
			exit = p.session.Wait()
			return exit
		}})
		check(t, exit)

		p.ExpectRestored()
		p.expectOutput("without input", "Your seat is kept")
	}, func(c *Config) { c.Limits.Idle = idle })
}

func TestConnectionsThatDoNothingAreClosed(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		silent := h.dial()
		sessionless := h.connect("eve")
		commandless := h.connect("eve")
		_, err := commandless.NewSession()
		check(t, err)
		finished := h.connect("eve")
		h.open(finished, "--help").expectExit(succeeded)

		var greeting strings.Builder
		expectEndAfter(t, h.server.config.Limits.Handshake, map[string]func() error{
			"a connection without a login": func() error {
				_, err := io.Copy(&greeting, silent)
				return err
			},
			"a login without a session":      sessionless.Wait,
			"a session without a command":    commandless.Wait,
			"a login whose session is ended": finished.Wait,
		})
		if !strings.HasPrefix(greeting.String(), "SSH-2.0-") {
			t.Errorf("got %q", greeting.String())
		}
	})
}

func TestASessionThatHasStartedOutlastsTheHandshakeLimit(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, h *host) {
		p := h.open(h.connect("ann"), "")
		p.expectOutput("Row:")

		pass(2 * h.server.config.Limits.Handshake)
		p.send("quit\n")
		p.expectExit(succeeded)
	})
}

func TestWhatEndsNoLongerCountsAgainstTheLimits(t *testing.T) {
	twoConnections := func(c *Config) {
		c.Limits.Connections = 2
		c.Limits.PerAddress = 2
	}
	onFakeClock(t, func(t *testing.T, h *host) {
		for range 3 {
			client := h.connect("ann")
			h.open(client, "")
			h.open(client, "")
			check(t, client.Close())
			pass(time.Second)
		}
	}, twoConnections)
}
