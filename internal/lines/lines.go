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

// maxLength is the length of the longest line, in bytes, without its ending.
const maxLength = 4096

// ErrTooLong reports a line that was skipped. Reading can go on after it.
var ErrTooLong = errors.New("that line is longer than 4 KiB")

// Reader reads lines in constant memory.
type Reader struct {
	source *bufio.Reader
	// afterCR is set when a line has just ended in CR, whose LF may follow.
	afterCR bool
	// started is set once the input has been checked for a byte-order mark.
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

	line, err := r.readLine()
	if err != nil {
		return "", err
	}
	if len(line) > maxLength {
		return "", ErrTooLong
	}
	return strings.TrimSpace(string(line)), nil
}

// readLine reads to the end of a line. Of one that is too long, it keeps only enough to show that.
func (r *Reader) readLine() ([]byte, error) {
	var line []byte
	for {
		b, err := r.readByte()
		switch {
		case errors.Is(err, io.EOF) && len(line) > 0:
			return line, nil
		case err != nil:
			return nil, err
		case b == '\n' || b == '\r':
			return line, nil
		case len(line) <= maxLength:
			line = append(line, b)
		}
	}
}

// readByte skips the LF of a CRLF. Looking ahead for it would hold back a line that ends in CR alone.
func (r *Reader) readByte() (byte, error) {
	b, err := r.source.ReadByte()
	if err == nil && r.afterCR && b == '\n' {
		b, err = r.source.ReadByte()
	}
	if err != nil {
		return 0, err
	}
	r.afterCR = b == '\r'
	return b, nil
}

// honourByteOrderMark decodes only input whose first byte can begin a mark:
// the decoder waits for three bytes, and a typed line may be shorter.
func (r *Reader) honourByteOrderMark() {
	const startOfUTF8, startOfUTF16BE, startOfUTF16LE = 0xEF, 0xFE, 0xFF

	first, err := r.source.Peek(1)
	if err != nil {
		return
	}
	switch first[0] {
	case startOfUTF8, startOfUTF16BE, startOfUTF16LE:
		decoder := unicode.BOMOverride(transform.Nop)
		r.source = bufio.NewReader(transform.NewReader(r.source, decoder))
	}
}
