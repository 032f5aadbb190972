package server

import (
	"io"
	"sync"
	"time"
)

// timedOutput hangs up on a client that stops reading, which would otherwise
// hold its program, and its memory, for ever.
type timedOutput struct {
	sink  io.Writer
	conn  *connection
	limit time.Duration
	// mu is needed because an SSH channel takes one writer at a time.
	mu sync.Mutex
}

func (out *timedOutput) Write(p []byte) (int, error) {
	out.mu.Lock()
	defer out.mu.Unlock()

	deadline := time.AfterFunc(out.limit, out.conn.hangUp)
	defer deadline.Stop()
	return out.sink.Write(p)
}

// paidOutput charges line mode's output to the client's address.
type paidOutput struct {
	sink    io.Writer
	channel *channel
}

func (out paidOutput) Write(p []byte) (int, error) {
	out.channel.pay(transferCost(len(p)))
	return out.sink.Write(p)
}
