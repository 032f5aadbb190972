package server

import (
	"bufio"
	"io"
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
	const interrupt, endOfInput, backspace, del, longest, typedAhead = 3, 4, 8, 127, 80, 1000
	in := &cookedInput{lines: make(chan string, typedAhead)}
	go func() {
		defer close(in.lines)
		keys, line := bufio.NewReader(v.in), ""
		for key, err := keys.ReadByte(); err == nil && key != endOfInput; key, err = keys.ReadByte() {
			v.in.unparsed.Store(0)
			echo := ""
			switch {
			case key == interrupt:
				v.end(errInterrupted)
			case (key == '\r' || key == '\n') && len(in.lines) < typedAhead:
				in.lines <- line + "\n"
				line, echo = "", "\n"
			case (key == backspace || key == del) && line != "":
				line, echo = line[:len(line)-1], "\b \b"
			case key >= ' ' && key < del && len(line) < longest:
				line, echo = line+string(key), string(key)
			}
			_, _ = io.WriteString(v.out, echo) // a failure ends the session by itself
		}
	}()
	return in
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
