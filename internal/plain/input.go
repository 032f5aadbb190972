package plain

import (
	"context"
	"errors"
	"io"

	"tictactoe/internal/lines"
)

// errOvertaken ends a question that the others have made pointless.
var errOvertaken = errors.New("the table changed")

type line struct {
	text string
	err  error
}

// input reads lines in the background, so that the wait for one can be given up.
type input struct {
	reader *lines.Reader
	// arriving is the read under way, if any; held is its line until it is used.
	arriving chan line
	held     *line
}

func newInput(r io.Reader) *input { return &input{reader: lines.NewReader(r)} }

// peek returns the next line, and returns it again until it is consumed. It
// gives errOvertaken if stale is closed first.
func (in *input) peek(ctx context.Context, stale <-chan struct{}) (string, error) {
	if in.held == nil && in.arriving == nil {
		arriving := make(chan line, 1)
		in.arriving = arriving
		go func() {
			text, err := in.reader.Next()
			arriving <- line{text, err}
		}()
	}
	if in.held == nil {
		select {
		case next := <-in.arriving:
			in.held, in.arriving = &next, nil
		case <-stale:
			return "", errOvertaken
		case <-ctx.Done():
			return "", context.Cause(ctx)
		}
	}
	return in.held.text, in.held.err
}

func (in *input) consume() { in.held = nil }
