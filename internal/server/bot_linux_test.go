package server

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// botPatience is how long a bot waits for what it expects to see.
const botPatience = 30 * time.Second

// windowSize is that of a bot's terminal.
type windowSize struct{ width, height int }

var (
	usualWindow = windowSize{width: 80, height: 24}
	largeWindow = windowSize{width: 240, height: 67}
)

func (w windowSize) String() string { return fmt.Sprintf("%dx%d", w.width, w.height) }

// persona is a number, which stands for a name, a key and an address that no other has.
type persona int

func (p persona) name() string {
	names := []string{"ann", "bartholomew", "cy", "dagny", "emeka", "francesca", "gus"}
	return fmt.Sprintf("%s%d", names[int(p)%len(names)], p)
}

func (p persona) address() net.IP { return net.IPv4(127, 1, byte(p/250), byte(1+p%250)) }

// hasTrueColor holds for half of the hosts and half of the guests. The others have 256 colours.
func (p persona) hasTrueColor() bool { return p%4 == 0 || p%4 == 3 }

// bot is a visitor who costs as little as can be, since it shares the server's cores.
// Its methods return errors, so that any goroutine may call them.
type bot struct {
	persona
	socket  net.Conn
	channel gossh.Channel
	// ticks counts how often a clock on the screen has changed.
	ticks atomic.Int64

	mu     sync.Mutex
	screen *grid
	// clocks is the time that each row last showed.
	clocks []clockFace
	// awaited, if set, is a text whose moment of arrival is sent to seen.
	awaited []byte
	seen    chan time.Time
}

type clockFace [len("29:59")]byte

// newBot logs in and starts a command, and waits for the last line of the first frame.
func newBot(server string, who persona, size windowSize, command string) (*bot, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: who.address()}}
	socket, err := dialer.Dial("tcp", server)
	if err != nil {
		return nil, err
	}

	b := &bot{
		persona: who,
		socket:  socket,
		screen:  newGrid(size.width, size.height),
		clocks:  make([]clockFace, size.height),
		seen:    make(chan time.Time, 1),
	}
	if err := b.start(size, command); err != nil {
		b.leave()
		return nil, fmt.Errorf("%s cannot start: %w", who.name(), err)
	}
	return b, nil
}

func (b *bot) start(size windowSize, command string) error {
	if err := b.openChannel(); err != nil {
		return err
	}
	if err := b.requestCommand(size, command); err != nil {
		return err
	}

	go b.read()
	return b.expect("esc menu")
}

// openChannel does without the library's Session, which costs goroutines and 64 KB of buffers.
func (b *bot) openChannel() error {
	config := &gossh.ClientConfig{
		Config:          gossh.Config{KeyExchanges: []string{gossh.KeyExchangeCurve25519}},
		User:            b.name(),
		Auth:            []gossh.AuthMethod{withKey(b.name())},
		HostKeyCallback: gossh.InsecureIgnoreHostKey(),
	}
	conn, _, keepAlives, err := gossh.NewClientConn(b.socket, "", config)
	if err != nil {
		return err
	}
	go gossh.DiscardRequests(keepAlives)

	// The one request that a session gets, its exit status, fits in the library's queue.
	b.channel, _, err = conn.OpenChannel("session", nil)
	return err
}

// requestCommand sends the requests of RFC 4254, section 6, and waits for no reply.
func (b *bot) requestCommand(size windowSize, command string) error {
	type ptyRequest struct {
		Term                         string
		Columns, Rows, Width, Height uint32
		Modes                        string
	}
	type envRequest struct{ Name, Value string }
	type execRequest struct{ Command string }

	var err error
	send := func(kind string, request any) {
		if err == nil {
			_, err = b.channel.SendRequest(kind, false, gossh.Marshal(request))
		}
	}

	send("pty-req", ptyRequest{Term: "xterm-256color", Columns: uint32(size.width), Rows: uint32(size.height)})
	if b.hasTrueColor() {
		send("env", envRequest{Name: "COLORTERM", Value: "truecolor"})
	}
	send("exec", execRequest{Command: command})
	return err
}

func (b *bot) leave() { _ = b.socket.Close() }

// read keeps the screen up to date until the session ends.
func (b *bot) read() {
	buffer := make([]byte, 4096)
	for {
		n, err := b.channel.Read(buffer)
		if err != nil {
			return
		}

		b.mu.Lock()
		b.screen.write(buffer[:n])
		b.countTicksLocked()
		b.noteArrivalLocked()
		b.mu.Unlock()
	}
}

func (b *bot) countTicksLocked() {
	for y, changed := range b.screen.changed {
		if !changed {
			continue
		}

		face, found := clockIn(b.screen.rows[y])
		if found && face != b.clocks[y] {
			b.clocks[y] = face
			b.ticks.Add(1)
		}
	}
	clear(b.screen.changed)
}

// clockIn finds the minutes and seconds in a row, where there is no other colon after a digit.
func clockIn(row []byte) (face clockFace, found bool) {
	const digits = 2
	colon := bytes.LastIndexByte(row, ':')
	if colon < digits || row[colon-1] < '0' || row[colon-1] > '9' {
		return face, false
	}

	copy(face[:], row[colon-digits:])
	return face, true
}

func (b *bot) noteArrivalLocked() {
	if b.awaited != nil && b.screen.shows(b.awaited) {
		b.awaited = nil
		b.seen <- time.Now()
	}
}

// watchFor begins to look for a text. Call arrival next.
func (b *bot) watchFor(text string) {
	b.mu.Lock()
	defer b.mu.Unlock()

	b.awaited = []byte(text)
	b.noteArrivalLocked()
}

// arrival waits for the text that is watched for, and returns when it came on the screen.
func (b *bot) arrival() (time.Time, error) {
	select {
	case at := <-b.seen:
		return at, nil
	case <-time.After(botPatience):
	}

	b.mu.Lock()
	defer b.mu.Unlock()
	return time.Time{}, fmt.Errorf("%s did not see %q in %v:\n%s", b.name(), b.awaited, botPatience, b.screen)
}

func (b *bot) expect(text string) error {
	b.watchFor(text)
	_, err := b.arrival()
	return err
}

// press ignores errors, since a key that is lost shows as a move that is never seen.
func (b *bot) press(key string) { _, _ = io.WriteString(b.channel, key) }
