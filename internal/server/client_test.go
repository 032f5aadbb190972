package server

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"io"
	"net"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/termtest"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// host is a server on loopback, and the way to its clients.
type host struct {
	tb      testing.TB
	address string
	server  *Server
	log     *termtest.Terminal
	// memory, if set, stands in for the network.
	memory *memoryListener
	// stop shuts the server down and returns what Serve did.
	stop func() error
}

func start(tb testing.TB, changes ...func(*Config)) *host {
	tb.Helper()
	h := &host{tb: tb, log: termtest.New(tb, 200, 50)}
	config := Config{Listen: "127.0.0.1:0", DataDir: tb.TempDir(), Limits: DefaultLimits(), Log: log.New(h.log)}
	for _, change := range changes {
		change(&config)
	}
	var err error
	h.server, err = Listen(config)
	check(tb, err)
	h.address = h.server.Addr().String()
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- h.server.Serve(ctx) }()
	h.stop = sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	tb.Cleanup(func() { check(tb, h.stop()) })
	return h
}

// keyOf returns the same key for the same name.
func keyOf(name string) gossh.Signer {
	seed := sha256.Sum256([]byte(name))
	signer, _ := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	return signer
}

func withKey(name string) gossh.AuthMethod { return gossh.PublicKeys(keyOf(name)) }

var keyless = gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

func login(conn net.Conn, user string, auth ...gossh.AuthMethod) (*gossh.Client, error) {
	c, channels, requests, err := gossh.NewClientConn(conn, "", &gossh.ClientConfig{
		User: user, Auth: auth, HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	})
	if err != nil {
		return nil, err
	}
	return gossh.NewClient(c, channels, requests), nil
}

func (h *host) dial() net.Conn {
	dial := net.Dial
	if h.memory != nil {
		dial = h.memory.dial
	}
	conn, err := dial("tcp", h.address)
	check(h.tb, err)
	h.tb.Cleanup(func() { _ = conn.Close() })
	return conn
}

// connect logs in with the user's own key, unless another way is given.
func (h *host) connect(user string, auth ...gossh.AuthMethod) *gossh.Client {
	h.tb.Helper()
	if auth == nil {
		auth = append(auth, withKey(user))
	}
	client, err := login(h.dial(), user, auth...)
	check(h.tb, err)
	return client
}

// remote is a session and its terminal.
type remote struct {
	*termtest.Terminal
	tb      testing.TB
	client  *gossh.Client
	session *gossh.Session
	in      io.WriteCloser
}

// pty asks for a terminal of a kind and size.
func pty(term string, width, height int) func(*gossh.Session) error {
	return func(s *gossh.Session) error { return s.RequestPty(term, height, width, nil) }
}

var usualPty = pty("xterm-256color", 80, 24)

func (h *host) open(client *gossh.Client, command string, preparations ...func(*gossh.Session) error) *remote {
	h.tb.Helper()
	session, err := client.NewSession()
	check(h.tb, err)
	p := &remote{Terminal: termtest.New(h.tb, 80, 24), tb: h.tb, client: client, session: session}
	session.Stdout, session.Stderr = p.Terminal, p.Terminal
	p.in, err = session.StdinPipe()
	check(h.tb, err)
	for _, prepare := range preparations {
		check(h.tb, prepare(session))
	}
	check(h.tb, session.Start(command))
	return p
}

// play opens the full screen on a connection of its own.
func (h *host) play(user, command string, auth ...gossh.AuthMethod) *remote {
	h.tb.Helper()
	p := h.open(h.connect(user, auth...), command, usualPty)
	p.Expect("esc")
	return p
}

// send ignores errors, since the server may rightly have ended the session.
func (p *remote) send(text string) { _, _ = io.WriteString(p.in, text) }

// expectOutput waits for text anywhere in the stream, as line mode needs.
func (p *remote) expectOutput(texts ...string) {
	p.tb.Helper()
	for _, text := range texts {
		p.WaitUntil(text, func() bool { return strings.Contains(p.Raw(), text) })
	}
}

func (p *remote) expectExit(want int) {
	p.tb.Helper()
	defer time.AfterFunc(termtest.Patience, func() { _ = p.client.Close() }).Stop()
	got, err := 0, p.session.Wait()
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		got, err = exit.ExitStatus(), nil
	}
	if err != nil || got != want {
		p.tb.Fatalf("exit status %d (%v), want %d:\n%s", got, err, want, p.Screen())
	}
}

// expectNoSessionLeft waits until no goroutine serves a session. Nothing signals
// the end of a goroutine, so it has to look again and again.
func expectNoSessionLeft(tb testing.TB) {
	tb.Helper()
	stacks, deadline := make([]byte, 8<<20), time.Now().Add(termtest.Patience)
	for range time.Tick(5 * time.Millisecond) {
		left := ""
		for stack := range strings.SplitSeq(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") {
			for _, sign := range []string{"bubbletea", "TerminalReader", "(*visit)", "(*channel)", "serveSession", "tictactoe/model", "internal/plain"} {
				if strings.Contains(stack, sign) {
					left = stack
				}
			}
		}
		if left == "" {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("a goroutine is left:\n%s", left)
		}
	}
}
