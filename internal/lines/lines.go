// Package lines reads lines of text from a source that is not trusted to keep
// them short.
package lines

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// limit is the length of the longest line, in bytes, without its ending.
const limit = 4096

// ErrTooLong reports a line that was skipped. Reading can go on after it.
var ErrTooLong = errors.New("that line is longer than 4 KiB")

// Reader reads lines in constant memory.
type Reader struct {
	source *bufio.Reader
	// afterCR is set when a line has just ended in CR, whose LF may follow.
	afterCR bool
	started bool
}

// NewReader returns a Reader of UTF-8, or of UTF-16 behind a byte-order mark.
func NewReader(r io.Reader) *Reader { return &Reader{source: bufio.NewReader(r)} }

// Next returns the next line without the space around it. Lines end in LF, CR,
// CRLF or the end of the input, after which the error is io.EOF.
func (r *Reader) Next() (string, error) {
	if !r.started {
		r.started = true
		r.honourByteOrderMark()
	}
	var line []byte
	for {
		b, err := r.source.ReadByte()
		if err != nil && (len(line) == 0 || !errors.Is(err, io.EOF)) {
			return "", err
		}
		secondHalf := r.afterCR && b == '\n'
		r.afterCR = b == '\r'
		switch {
		case secondHalf:
		case err != nil, b == '\n', b == '\r':
			if len(line) > limit {
				return "", ErrTooLong
			}
			return strings.TrimSpace(string(line)), nil
		case len(line) <= limit:
			line = append(line, b)
		}
	}
}

// honourByteOrderMark decodes only input whose first byte can begin a mark:
// the decoder waits for three bytes, and a typed line may be shorter.
func (r *Reader) honourByteOrderMark() {
	if first, err := r.source.Peek(1); err == nil && (first[0] == 0xEF || first[0] >= 0xFE) {
		r.source = bufio.NewReader(transform.NewReader(r.source, unicode.BOMOverride(transform.Nop)))
	}
}
