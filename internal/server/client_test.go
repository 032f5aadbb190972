package server

import (
	"context"
	"crypto/ed25519"
	"crypto/sha256"
	"errors"
	"io"
	"net"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"charm.land/log/v2"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/termtest"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// expectErrorText checks that there is an error, and that it says something.
func expectErrorText(tb testing.TB, err error, want string) {
	tb.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		tb.Errorf("got %v, want an error with %q", err, want)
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

// start runs a server until the test ends.
func start(tb testing.TB, changes ...func(*Config)) *host {
	tb.Helper()
	logged := termtest.New(tb, 200, 50)
	config := Config{Listen: "127.0.0.1:0", DataDir: tb.TempDir(), Limits: DefaultLimits(), Log: log.New(logged)}
	for _, change := range changes {
		change(&config)
	}

	server, err := Listen(config)
	check(tb, err)

	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- server.Serve(ctx) }()
	stop := sync.OnceValue(func() error {
		cancel()
		return <-served
	})
	tb.Cleanup(func() { check(tb, stop()) })

	return &host{tb: tb, address: server.Addr().String(), server: server, log: logged, stop: stop}
}

func withDataDir(dir string) func(*Config) {
	return func(c *Config) { c.DataDir = dir }
}

// keyOf returns the same key for the same name.
func keyOf(name string) gossh.Signer {
	seed := sha256.Sum256([]byte(name))
	signer, _ := gossh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	return signer
}

func identityOf(user string) room.Identity {
	return room.KeyIdentity(keyOf(user).PublicKey().Marshal())
}

func withKey(name string) gossh.AuthMethod { return gossh.PublicKeys(keyOf(name)) }

var keyless = gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })

func login(conn net.Conn, user string, auth ...gossh.AuthMethod) (*gossh.Client, error) {
	config := &gossh.ClientConfig{User: user, Auth: auth, HostKeyCallback: gossh.InsecureIgnoreHostKey()}
	sshConn, channels, requests, err := gossh.NewClientConn(conn, "", config)
	if err != nil {
		return nil, err
	}
	return gossh.NewClient(sshConn, channels, requests), nil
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

// observe watches a room, without a connection.
func (h *host) observe(name string) *room.Seat {
	h.tb.Helper()
	observer := &room.Visitor{Hub: h.server.hub, ID: "observer"}
	seat, err := observer.Join(name, true)
	check(h.tb, err)
	return seat
}

// savedGames returns what is in a user's folder.
func (h *host) savedGames(user string) []store.Game {
	h.tb.Helper()
	games, problems := storetest.Games(h.tb.Context(), h.server.storage.storeOf(identityOf(user), ""))
	if len(problems) > 0 {
		h.tb.Fatalf("%s has problems: %v", user, problems)
	}
	return games
}

// remote is a session and its terminal.
type remote struct {
	*termtest.Terminal
	tb      testing.TB
	client  *gossh.Client
	session *gossh.Session
	in      io.WriteCloser
}

// preparation is something that a client asks for before it starts a command.
type preparation func(*gossh.Session) error

func pty(term string, width, height int) preparation {
	return func(s *gossh.Session) error { return s.RequestPty(term, height, width, nil) }
}

var usualPty = pty("xterm-256color", 80, 24)

func variable(name, value string) preparation {
	return func(s *gossh.Session) error { return s.Setenv(name, value) }
}

// open starts a command, and waits for nothing. On the full screen, wait for a
// frame before sending a key.
func (h *host) open(client *gossh.Client, command string, preparations ...preparation) *remote {
	h.tb.Helper()
	session, err := client.NewSession()
	check(h.tb, err)

	terminal := termtest.New(h.tb, 80, 24)
	session.Stdout = terminal
	session.Stderr = terminal
	in, err := session.StdinPipe()
	check(h.tb, err)

	for _, prepare := range preparations {
		check(h.tb, prepare(session))
	}
	check(h.tb, session.Start(command))
	return &remote{Terminal: terminal, tb: h.tb, client: client, session: session, in: in}
}

// play opens the full screen on a connection of its own, and waits for a frame.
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
	giveUp := time.AfterFunc(termtest.Patience, func() { _ = p.client.Close() })
	defer giveUp.Stop()

	got := 0
	err := p.session.Wait()
	if exit, ok := errors.AsType[*gossh.ExitError](err); ok {
		got = exit.ExitStatus()
		err = nil
	}

	if err != nil || got != want {
		p.tb.Fatalf("exit status %d (%v), want %d:\n%s", got, err, want, p.Screen())
	}
}

var rejoinPattern = regexp.MustCompile(`r --seat \w{16}`)

// rejoinCommand waits for the command that brings a guest back to their seat in the room "r".
func (p *remote) rejoinCommand() string {
	p.tb.Helper()
	p.Expect("Rejoin:")
	p.WaitUntil("a token", func() bool { return rejoinPattern.MatchString(p.Screen()) })
	return rejoinPattern.FindString(p.Screen())
}

// sessionStack matches the stack of a goroutine that serves a session.
var sessionStack = regexp.MustCompile(
	`bubbletea|server\.\(\*(session|channel|window|inputParser)\)|serveSession|tictactoe/model|internal/plain`)

// expectNoSessionLeft waits until no goroutine serves a session. Nothing signals
// the end of a goroutine, so it has to look again and again.
func expectNoSessionLeft(tb testing.TB) {
	tb.Helper()
	buffer := make([]byte, 8<<20)
	deadline := time.Now().Add(termtest.Patience)

	for {
		stacks := buffer[:runtime.Stack(buffer, true)]
		if !sessionStack.Match(stacks) {
			return
		}
		if time.Now().After(deadline) {
			tb.Fatalf("a goroutine in %s is left:\n%s", sessionStack.Find(stacks), stacks)
		}
		time.Sleep(5 * time.Millisecond)
	}
}
