package server

import (
	"io"
	"slices"
	"sync"
	"time"
)

// maxPacketBytes is small because the SSH library keeps, for as long as a
// connection lasts, two buffers the size of its largest packet.
const maxPacketBytes = 2 << 10

// timedOutput hangs up on a client that stops reading, which would otherwise
// hold its program, and its memory, for ever.
type timedOutput struct {
	sink  io.Writer
	conn  *connection
	limit time.Duration

	// mu is needed because an SSH channel takes one writer at a time.
	mu sync.Mutex
	// deadline runs during a write. It is nil until the first.
	deadline *time.Timer
}

func (out *timedOutput) Write(p []byte) (int, error) {
	out.mu.Lock()
	defer out.mu.Unlock()

	if out.deadline == nil {
		out.deadline = time.AfterFunc(out.limit, out.conn.hangUp)
	}
	out.deadline.Reset(out.limit)
	defer out.deadline.Stop()

	written := 0
	for packet := range slices.Chunk(p, maxPacketBytes) {
		n, err := out.sink.Write(packet)
		written += n
		if err != nil {
			return written, err
		}
	}
	return written, nil
}

// outbox keeps what a screen writes, to be sent afterwards. Work that is
// timed has a thread to itself, and so must not wait for a client.
type outbox struct {
	sink   io.Writer
	unsent []byte
}

func (out *outbox) Write(p []byte) (int, error) {
	out.unsent = append(out.unsent, p...)
	return len(p), nil
}

// send returns the number of bytes that were waiting.
func (out *outbox) send() int {
	waiting := out.unsent
	out.unsent = nil

	if len(waiting) > 0 {
		_, _ = out.sink.Write(waiting) // a broken connection ends the session by its input
	}
	return len(waiting)
}

// paidOutput charges line mode's output to the client's address.
type paidOutput struct {
	sink    io.Writer
	channel *channel
}

func (out paidOutput) Write(p []byte) (int, error) {
	out.channel.pay(sendingCost(len(p)))
	return out.sink.Write(p)
}
