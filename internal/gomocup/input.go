package gomocup

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"tictactoe/internal/lines"
)

// errEnd is the manager's END, or the end of its input.
var errEnd = errors.New("end")

// readError is a failure of the input, after which nothing can be read.
type readError struct{ error }

type line struct {
	text string
	err  error
}

// input is read one line ahead, so that END is seen during a search.
type input struct {
	lines chan line
	// ending is closed once the next line is END.
	ending chan struct{}
}

func readInput(ctx context.Context, source io.Reader) input {
	in := input{make(chan line), make(chan struct{})}
	go func() {
		defer close(in.lines)
		for reader := lines.NewReader(source); ; {
			text, err := reader.Next()
			last := err != nil && !errors.Is(err, lines.ErrTooLong)
			switch {
			case strings.EqualFold(text, "END"):
				close(in.ending)
				last, err = true, errEnd
			case errors.Is(err, io.EOF):
				err = errEnd
			case last:
				err = readError{err}
			case text == "" && err == nil:
				continue
			}
			select {
			case in.lines <- line{text, err}:
			case <-ctx.Done():
				return
			}
			if last {
				return
			}
		}
	}()
	return in
}

func (in input) next() (string, error) {
	next, open := <-in.lines
	if !open {
		return "", errEnd
	}
	return next.text, next.err
}

// isLast reports whether an error ends the conversation.
func isLast(err error) bool {
	_, failed := errors.AsType[readError](err)
	return failed || errors.Is(err, errEnd)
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
