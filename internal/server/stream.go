package server

import (
	"errors"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"github.com/charmbracelet/x/ansi"
	"golang.org/x/time/rate"
)

// farewell is a reason to end a session that is nobody's fault.
type farewell string

func (f farewell) Error() string { return string(f) }

var (
	errIdle  = farewell("Closing after an hour without input.")
	errFlood = errors.New("too much input at once")
)

// meteredInput is a session's input. It ends the session when there is too much
// of it, or none for too long.
type meteredInput struct {
	source  io.Reader
	channel *channel
	budget  *rate.Limiter
	idle    *time.Timer
	limit   time.Duration
	// unparsed counts the bytes since the last whole event, to bound an endless paste.
	// Only a pty has events: without one, the reader of lines bounds what it keeps.
	unparsed atomic.Int64
	pty      bool
}

func newMeteredInput(source ssh.Session, ch *channel, idle time.Duration) *meteredInput {
	_, _, pty := source.Pty()
	return &meteredInput{
		source: source, channel: ch, budget: rate.NewLimiter(inputBytesPerSecond, inputByteBurst),
		idle: time.AfterFunc(idle, func() { ch.end(errIdle) }), limit: idle, pty: pty,
	}
}

func (in *meteredInput) Read(p []byte) (int, error) {
	n, err := in.source.Read(p)
	if !in.budget.AllowN(time.Now(), n) || in.pty && in.unparsed.Add(int64(n)) > inputByteBurst {
		in.channel.end(errFlood)
		return 0, errFlood
	}
	// The parser reads an unfinished sequence again with each piece of it. Only such a
	// sequence waits for its share, since a wait would part the bytes of a key.
	const longestKey = 256
	if unparsed, share := time.Duration(in.unparsed.Load()), in.channel.conn.share; unparsed > time.Duration(n)+longestKey || !in.pty {
		share.Pay(in.channel.life, packetCost+unparsed*byteCost)
	}
	if n > 0 && in.channel.life.Err() == nil {
		in.idle.Reset(in.limit)
	}
	return n, err
}

// watchedOutput hangs up on a client that stops reading, which would otherwise
// hold its program, and its memory, for ever.
type watchedOutput struct {
	sink  io.Writer
	conn  *connection
	limit time.Duration
	mu    sync.Mutex // a channel takes one writer at a time
}

func (out *watchedOutput) Write(p []byte) (int, error) {
	out.mu.Lock()
	defer out.mu.Unlock()
	watchdog := time.AfterFunc(out.limit, out.conn.hangUp)
	defer watchdog.Stop()
	return out.sink.Write(p)
}

// paidOutput charges line mode's output to the visitor.
type paidOutput struct{ *visit }

func (out paidOutput) Write(p []byte) (int, error) {
	out.conn.share.Pay(out.life, packetCost+time.Duration(len(p))*byteCost)
	return out.out.Write(p)
}

// defusedInput spoils the key reports of Windows' input mode, CSI ... _, which the
// game never asks for. They are all that the parser expands: a report has a repeat
// count, and can spell out other sequences.
type defusedInput struct {
	source                        io.Reader
	previous                      byte
	inSequence, severalParameters bool
}

func (in *defusedInput) Read(p []byte) (int, error) {
	n, err := in.source.Read(p)
	for i, b := range p[:n] {
		switch {
		case b == ansi.CSI, b == '[' && in.previous == ansi.ESC:
			in.inSequence = true
		case b == ';', b == ':':
			in.severalParameters = in.inSequence
		case b >= '@' && b <= '~':
			if b == '_' && in.severalParameters {
				p[i] = '|'
			}
			in.inSequence, in.severalParameters = false, false
		}
		in.previous = b
	}
	return n, err
}
