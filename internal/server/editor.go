package server

import (
	"bufio"
	"io"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

const (
	ctrlC = ansi.ETX
	ctrlD = ansi.EOT

	// Keys beyond these limits are ignored.
	maxLineRunes  = 80
	maxLinesAhead = 1000
)

// editedLines returns the lines that are typed on a session's pty. It reads keys
// all the time, so that Ctrl+C works while others are to move.
func (s *session) editedLines() io.Reader {
	lines := make(chan string, maxLinesAhead)
	go s.editLines(lines)
	return &lineReader{lines: lines}
}

// editLines does a terminal driver's work for line mode, since a client with a
// pty sends every key as it is pressed and echoes none.
func (s *session) editLines(lines chan<- string) {
	defer close(lines)
	keys := bufio.NewReader(s.in)
	editor := lineEditor{lines: lines}

	for {
		key, _, err := keys.ReadRune()
		if err != nil || key == ctrlD {
			return
		}
		s.in.markParsed()

		if key == ctrlC {
			s.end(errInterrupted)
		}
		if echo := editor.press(key); echo != "" {
			_, _ = io.WriteString(s.out, echo) // a failure ends the session by itself
		}
	}
}

// lineEditor makes lines out of keys.
type lineEditor struct {
	lines chan<- string
	line  []rune

	previous rune
	// inSequence is set between the start of an escape sequence and its final character.
	inSequence bool
}

// press takes a key, and returns what the terminal is to show for it.
func (e *lineEditor) press(key rune) string {
	skip := e.followSequence(key)
	isEnter := key == '\r' || (key == '\n' && e.previous != '\r')
	e.previous = key

	switch {
	case skip:
		return ""
	case isEnter:
		return e.submit()
	case key == ansi.BS || key == ansi.DEL:
		return e.erase()
	}
	return e.insert(key)
}

// followSequence reports whether a key is part of an escape sequence, such as an arrow's.
func (e *lineEditor) followSequence(key rune) bool {
	starts := e.previous == ansi.ESC && (key == '[' || key == 'O')
	continues := e.inSequence && key >= ' ' && key < ansi.DEL
	// The Linux console's function keys have a second bracket, which ends nothing.
	isFinal := key >= '@' && key != '['

	e.inSequence = starts || (continues && !isFinal)
	return starts || continues
}

func (e *lineEditor) submit() string {
	select {
	case e.lines <- string(e.line) + "\n":
		e.line = nil
		return "\n"
	default:
		return ""
	}
}

// erase drops the last character with its accents, and returns what blanks its columns.
func (e *lineEditor) erase() string {
	before := e.width()
	for len(e.line) > 0 && e.width() >= before {
		e.line = e.line[:len(e.line)-1]
	}

	columns := before - e.width()
	back := strings.Repeat("\b", columns)
	return back + strings.Repeat(" ", columns) + back
}

func (e *lineEditor) width() int { return ansi.StringWidth(string(e.line)) }

func (e *lineEditor) insert(key rune) string {
	printable := unicode.IsGraphic(key) && key != unicode.ReplacementChar
	if !printable || len(e.line) >= maxLineRunes {
		return ""
	}

	e.line = append(e.line, key)
	return string(key)
}

// lineReader reads the lines of a channel, until that is closed.
type lineReader struct {
	lines <-chan string
	// unread is the rest of the latest line.
	unread string
}

func (r *lineReader) Read(p []byte) (int, error) {
	if r.unread == "" {
		line, ok := <-r.lines
		if !ok {
			return 0, io.EOF
		}
		r.unread = line
	}

	n := copy(p, r.unread)
	r.unread = r.unread[n:]
	return n, nil
}
