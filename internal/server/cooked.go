package server

import (
	"bufio"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

var errInterrupted = farewell("Interrupted.")

// cookedInput does a terminal driver's work for line mode on a pty, whose
// client sends every key as it is pressed and echoes none.
type cookedInput struct {
	lines chan string
	rest  string
}

// cook reads keys all the time, so that Ctrl+C works while others are to move.
func cook(v *visit) *cookedInput {
	const interrupt, endOfInput, backspace, escape, del, longest, typedAhead = 3, 4, 8, 27, 127, 80, 1000
	in := &cookedInput{lines: make(chan string, typedAhead)}
	go func() {
		defer close(in.lines)
		keys, line, previous, inSequence := bufio.NewReader(v.in), []rune{}, rune(0), false
		for key, _, err := keys.ReadRune(); err == nil && key != endOfInput; key, _, err = keys.ReadRune() {
			v.in.unparsed.Store(0)
			inSequence = inSequence && key >= ' ' && key < del || previous == escape && (key == '[' || key == 'O')
			echo := ""
			switch {
			case inSequence: // an arrow or the like, up to its final character
				inSequence = previous == escape || key < '@' || key == '['
			case key == interrupt:
				v.end(errInterrupted)
			case (key == '\r' || key == '\n' && previous != '\r') && len(in.lines) < typedAhead:
				in.lines <- string(line) + "\n"
				line, echo = nil, "\n"
			case key == backspace || key == del:
				line, echo = erase(line)
			case unicode.IsGraphic(key) && key != unicode.ReplacementChar && len(line) < longest:
				line, echo = append(line, key), string(key)
			}
			previous = key
			_, _ = io.WriteString(v.out, echo) // a failure ends the session by itself
		}
	}()
	return in
}

// erase drops the last character with its accents, and returns what blanks its columns.
func erase(line []rune) (rest []rune, echo string) {
	width, columns := ansi.StringWidth(string(line)), 0
	for len(line) > 0 && columns == 0 {
		line = line[:len(line)-1]
		columns = max(width-ansi.StringWidth(string(line)), 0)
	}
	back := strings.Repeat("\b", columns)
	return line, back + strings.Repeat(" ", columns) + back
}

func (in *cookedInput) Read(p []byte) (int, error) {
	if in.rest == "" {
		if in.rest = <-in.lines; in.rest == "" {
			return 0, io.EOF
		}
	}
	n := copy(p, in.rest)
	in.rest = in.rest[n:]
	return n, nil
}
