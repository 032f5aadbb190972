package gomocup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"tictactoe/internal/lines"
	"tictactoe/rules"
)

var (
	// errEnd is the manager's END, or the end of its input.
	errEnd = errors.New("end")
	// errUnreadable wraps a failure of the input, after which nothing can be read.
	errUnreadable = errors.New("cannot read the manager's commands")
)

// endsConversation reports whether no line can follow an error.
func endsConversation(err error) bool { return errors.Is(err, errEnd) || errors.Is(err, errUnreadable) }

// line is one line of input, or the error that came in its place.
type line struct {
	text string
	err  error
}

// input is the manager's lines that are not blank. It is read one line ahead, so
// that END is seen during a search.
type input struct {
	lines chan line
	// ending is closed once the next line is END.
	ending chan struct{}
}

// readInput starts reading, until the conversation or the context ends.
func readInput(ctx context.Context, source io.Reader) input {
	in := input{lines: make(chan line), ending: make(chan struct{})}
	go in.readAhead(ctx, lines.NewReader(source))
	return in
}

func (in input) readAhead(ctx context.Context, reader *lines.Reader) {
	defer close(in.lines)
	for {
		next := readLine(reader)
		if strings.EqualFold(next.text, "END") {
			close(in.ending)
			return
		}

		select {
		case in.lines <- next:
		case <-ctx.Done():
			return
		}
		if endsConversation(next.err) {
			return
		}
	}
}

// readLine skips blank lines.
func readLine(reader *lines.Reader) line {
	for {
		text, err := reader.Next()
		switch {
		case errors.Is(err, io.EOF):
			return line{err: errEnd}
		case errors.Is(err, lines.ErrTooLong):
			return line{err: err}
		case err != nil:
			return line{err: fmt.Errorf("%w: %w", errUnreadable, err)}
		case text != "":
			return line{text: text}
		}
	}
}

// next waits for a line.
func (in input) next() (string, error) {
	next, open := <-in.lines
	if !open {
		return "", errEnd
	}
	return next.text, next.err
}

// untilDone returns the lines before DONE. It reads that far even past a bad
// line, so that one command gets one reply.
func (in input) untilDone() ([]string, error) {
	// One stone more than any board holds is sure to be refused, so the rest need not be kept.
	const mostKept = rules.MaxSide*rules.MaxSide + 1

	var kept []string
	var firstErr error
	for {
		text, err := in.next()
		if endsConversation(err) {
			return nil, err
		}
		if strings.EqualFold(text, "DONE") {
			return kept, firstErr
		}

		if len(kept) < mostKept && firstErr == nil {
			kept = append(kept, text)
			firstErr = err
		}
	}
}

// untilEnd returns a context for a search, which END ends. A script sends END along
// with its question and still wants an answer, so a search gets a moment in any case.
func (in input) untilEnd(ctx context.Context) (context.Context, context.CancelFunc) {
	const moment = 250 * time.Millisecond

	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(moment, func() {
		select {
		case <-in.ending:
			cancel()
		case <-ctx.Done():
		}
	})
	return ctx, func() {
		timer.Stop()
		cancel()
	}
}
