package plain

import (
	"errors"
	"io"
	"slices"

	"tictactoe/internal/lines"
)

type line struct {
	text string
	err  error
}

// input reads lines in the background, and keeps those that came before their time.
type input struct {
	reader *lines.Reader
	// arriving is the read under way, if any.
	arriving chan line
	kept     []line
}

func newInput(r io.Reader) *input { return &input{reader: lines.NewReader(r)} }

// arrival returns where the next line comes, which is then to be kept. It is nil
// after the end of the input, and while more lines wait than any game has moves.
func (in *input) arrival() <-chan line {
	const most = 1000
	if n := len(in.kept); n >= most || n > 0 && in.kept[n-1].final() {
		return nil
	}
	if in.arriving == nil {
		arriving := make(chan line, 1)
		in.arriving = arriving
		go func() {
			text, err := in.reader.Next()
			arriving <- line{text, err}
		}()
	}
	return in.arriving
}

func (in *input) keep(next line) { in.kept, in.arriving = append(in.kept, next), nil }

// take removes the first line that is wanted, given whether others wait before it.
func (in *input) take(wanted func(next line, first bool) bool) (line, bool) {
	for i, next := range in.kept {
		if wanted(next, i == 0) {
			in.kept = slices.Delete(in.kept, i, i+1)
			return next, true
		}
	}
	return line{}, false
}

// final reports whether the input has ended or failed.
func (l line) final() bool { return l.err != nil && !errors.Is(l.err, lines.ErrTooLong) }
