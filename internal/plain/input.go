package plain

import (
	"errors"
	"io"
	"slices"

	"tictactoe/internal/lines"
)

// maxKeptLines bounds the lines that wait. It is more than any game has moves.
const maxKeptLines = 1000

// line is what one read gave: a text, or an error.
type line struct {
	text string
	err  error
	// number counts the lines from 1.
	number int
}

func (l line) blank() bool { return l.text == "" && l.err == nil }

// final reports whether the input has ended or failed.
func (l line) final() bool {
	return l.err != nil && !errors.Is(l.err, lines.ErrTooLong)
}

// input reads lines in the background, and keeps them until they are due.
type input struct {
	reader *lines.Reader
	// arriving is the read under way, if any.
	arriving chan line
	kept     []line
	// count is how many lines have been read.
	count int
}

func newInput(r io.Reader) *input {
	return &input{reader: lines.NewReader(r)}
}

// arrival returns the channel that brings the next line, which must then be passed
// to keep. It is nil after the end of the input, and while too many lines wait.
func (in *input) arrival() <-chan line {
	count := len(in.kept)
	ended := count > 0 && in.kept[count-1].final()
	if ended || count >= maxKeptLines {
		return nil
	}

	if in.arriving == nil {
		in.arriving = make(chan line, 1)
		go in.readInto(in.arriving)
	}
	return in.arriving
}

func (in *input) readInto(arriving chan<- line) {
	text, err := in.reader.Next()
	arriving <- line{text: text, err: err}
}

func (in *input) keep(next line) {
	in.count++
	next.number = in.count
	in.kept = append(in.kept, next)
	in.arriving = nil
}

// dropThrough forgets the lines that wait, up to the one of a number.
func (in *input) dropThrough(number int) {
	in.kept = slices.DeleteFunc(in.kept, func(l line) bool { return l.number <= number })
}

// take removes and returns the earliest line that is due. That may depend on
// whether the line is the first of those that wait.
func (in *input) take(isDue func(next line, first bool) bool) (line, bool) {
	for i, next := range in.kept {
		if isDue(next, i == 0) {
			in.kept = slices.Delete(in.kept, i, i+1)
			return next, true
		}
	}
	return line{}, false
}
