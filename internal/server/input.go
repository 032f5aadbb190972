package server

import (
	"io"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

// meteredInput is a session's input. It ends the session when there is too much
// of it, or none for too long.
type meteredInput struct {
	source  io.Reader
	channel *channel
	hasPty  bool
	budget  *rate.Limiter

	idleLimit    time.Duration
	idleDeadline *time.Timer

	// unparsed counts the bytes since the last whole event, to bound an endless paste.
	// Only a pty has events: without one, the reader of lines bounds what it keeps.
	unparsed atomic.Int64
}

func newMeteredInput(source io.Reader, ch *channel, hasPty bool, idleLimit time.Duration) *meteredInput {
	return &meteredInput{
		source:       source,
		channel:      ch,
		hasPty:       hasPty,
		budget:       rate.NewLimiter(inputBytesPerSecond, inputByteBurst),
		idleLimit:    idleLimit,
		idleDeadline: time.AfterFunc(idleLimit, func() { ch.end(errIdle) }),
	}
}

func (in *meteredInput) Read(p []byte) (int, error) {
	n, err := in.source.Read(p)

	unparsed := 0
	if in.hasPty {
		unparsed = int(in.unparsed.Add(int64(n)))
	}

	tooFast := !in.budget.AllowN(time.Now(), n)
	if tooFast || unparsed > inputByteBurst {
		in.channel.end(errFlood)
		return 0, errFlood
	}

	// The parser reads an unfinished sequence again with each piece of it. On a pty
	// only such a sequence waits for its share, since a wait would part the bytes of a key.
	const longestKey = 256
	inLongSequence := unparsed-n > longestKey
	if inLongSequence || !in.hasPty {
		in.channel.pay(transferCost(unparsed))
	}

	if n > 0 && in.channel.ctx.Err() == nil {
		in.idleDeadline.Reset(in.idleLimit)
	}
	return n, err
}

// markParsed says that the input so far has made a whole event.
func (in *meteredInput) markParsed() { in.unparsed.Store(0) }
