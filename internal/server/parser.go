package server

import (
	"bytes"
	"context"
	"io"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

const (
	// A session that waits for a key holds only a small buffer. A large one is for a paste.
	smallReadBytes = 128
	largeReadBytes = 4096

	// holdTime is how long Esc, or an unfinished sequence, waits for more.
	holdTime = uv.DefaultEscTimeout
)

// readEvents passes on the events of a terminal's input, one at a time, until that or the context ends.
// It stands in for [uv.TerminalReader], whose key table and goroutines are too much for each of thousands.
func readEvents(ctx context.Context, input io.Reader, emit func(uv.Event)) {
	parser := newInputParser(emit)
	defer parser.close()

	small := make([]byte, smallReadBytes)
	buffer := small
	for ctx.Err() == nil {
		n, err := input.Read(buffer)
		parser.take(buffer[:n])
		if err != nil {
			return
		}

		switch {
		case n < smallReadBytes:
			buffer = small
		case len(buffer) == smallReadBytes:
			buffer = make([]byte, largeReadBytes)
		}
	}
}

// inputParser makes events of input that comes in pieces.
type inputParser struct {
	// turn is a lock, held while an event is emitted so that the timer's stay in order with the
	// others. Emitting can take long, and a wait for a mutex would stop a test's fake clock.
	turn chan struct{}
	emit func(uv.Event)

	// pending is the input that has made no event yet. A session's meteredInput bounds it.
	pending []byte
	// timer stops the holding of that input at heldUntil. It is nil until first needed.
	timer     *time.Timer
	heldUntil time.Time

	inPaste bool
	// searched is how much of a paste is known not to start its end.
	searched int
}

func newInputParser(emit func(uv.Event)) *inputParser {
	return &inputParser{turn: make(chan struct{}, 1), emit: emit}
}

func (p *inputParser) lock()   { p.turn <- struct{}{} }
func (p *inputParser) unlock() { <-p.turn }

// take emits the events that a piece of input completes, and holds the rest.
func (p *inputParser) take(piece []byte) {
	p.lock()
	defer p.unlock()

	// Ctrl+C by itself was typed, and is the way out of a paste whose end never comes.
	if p.inPaste && bytes.Equal(piece, []byte{ctrlC}) {
		p.abandonPaste()
	}

	p.pending = append(p.pending, piece...)
	p.parse(true)

	// A paste waits for its end however long that takes.
	if len(p.pending) == 0 || p.inPaste {
		return
	}

	p.heldUntil = time.Now().Add(holdTime)
	if p.timer == nil {
		p.timer = time.AfterFunc(holdTime, p.expire)
	} else {
		p.timer.Reset(holdTime)
	}
}

func (p *inputParser) abandonPaste() {
	p.pending = nil
	p.inPaste = false
	p.searched = 0
}

// expire takes the held input for all that there is, unless more came while the timer was firing.
func (p *inputParser) expire() {
	p.lock()
	defer p.unlock()

	if !time.Now().Before(p.heldUntil) {
		p.parse(false)
	}
}

// close emits what is held. No event follows it.
func (p *inputParser) close() {
	p.lock()
	defer p.unlock()

	if p.timer != nil {
		p.timer.Stop()
	}
	p.parse(false)
}

// parse emits the events of the pending input, and keeps what is left.
func (p *inputParser) parse(expectMore bool) {
	rest := p.pending
	for len(rest) > 0 {
		var used int
		if p.inPaste {
			used = p.parsePaste(rest)
		} else {
			used = p.parseEvent(rest, expectMore)
		}

		if used == 0 {
			break
		}
		rest = rest[used:]
	}

	switch {
	case len(rest) == len(p.pending): // nothing was used
	case cap(p.pending) > smallReadBytes:
		p.pending = append([]byte(nil), rest...)
	default:
		p.pending = append(p.pending[:0], rest...)
	}
}

// parseEvent emits the first event of some input, and returns its length, or 0 if it has to wait.
func (p *inputParser) parseEvent(input []byte, expectMore bool) int {
	event, length := decode(input)
	if expectMore && mayContinue(input, event, length) {
		return 0
	}

	if several, ok := event.(uv.MultiEvent); ok {
		for _, one := range several {
			p.emit(one)
		}
	} else {
		p.emit(event)
	}

	_, p.inPaste = event.(uv.PasteStartEvent)
	return length
}

// parsePaste emits the paste that starts some input, and returns its length, or 0 if its end has not come.
func (p *inputParser) parsePaste(input []byte) int {
	const end = ansi.BracketedPasteEnd

	found := bytes.Index(input[p.searched:], []byte(end))
	if found < 0 {
		p.searched = max(0, len(input)-len(end))
		return 0
	}
	pasted := input[:p.searched+found]
	p.inPaste = false
	p.searched = 0

	p.emit(uv.PasteEvent{Content: pastedText(pasted)})
	p.emit(uv.PasteEndEvent{})
	return len(pasted) + len(end)
}
