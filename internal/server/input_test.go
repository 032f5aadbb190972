package server

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"
)

// slowReader gives a kilobyte at a time, after a pause.
type slowReader struct {
	source io.Reader
	pause  time.Duration
}

func (r slowReader) Read(p []byte) (int, error) {
	time.Sleep(r.pause)
	return r.source.Read(p[:min(len(p), 1024)])
}

// sessionOn returns a session that has only input and output.
func sessionOn(t *testing.T, keys io.Reader, hasPty bool, out io.Writer) *session {
	ctx, end := context.WithCancelCause(t.Context())
	ch := &channel{conn: &connection{stopwatch: fakeStopwatch}, ctx: ctx, end: end}

	s := &session{channel: ch, in: newMeteredInput(keys, ch, hasPty, time.Hour), out: out}
	t.Cleanup(s.close)
	return s
}

func TestTheInputLimitIsARate(t *testing.T) {
	for name, test := range map[string]struct {
		hasPty, edited bool
		pause          time.Duration
		want           error
	}{
		"slow lines":          {pause: time.Second},
		"slow lines on a pty": {pause: time.Second, hasPty: true, edited: true},
		"fast lines":          {pause: time.Millisecond, want: errFlood},
		"fast lines on a pty": {pause: time.Millisecond, hasPty: true, edited: true, want: errFlood},
		"an endless paste":    {pause: time.Second, hasPty: true, want: errFlood},
	} {
		synctest.Test(t, func(t *testing.T) {
			keys := strings.NewReader(strings.Repeat("8 9\n", inputByteBurst/2))
			s := sessionOn(t, slowReader{source: keys, pause: test.pause}, test.hasPty, io.Discard)

			var in io.Reader = s.in
			if test.edited {
				in = s.editedLines()
			}
			_, _ = io.Copy(io.Discard, in)

			if got := context.Cause(s.ctx); !errors.Is(got, test.want) {
				t.Errorf("%s: ended with %v, want %v", name, got, test.want)
			}
		})
	}
}

func TestFloodsOfInputAreRefused(t *testing.T) {
	h := start(t)
	for _, flood := range []string{
		ansi.BracketedPasteStart + strings.Repeat("x", 8<<20),
		strings.Repeat("x", 1<<20),
		strings.Repeat("z", 15*inputEventBurst), // too many events, but not too many bytes
	} {
		p := h.play("eve", "--size 3")
		go p.send(flood)
		p.expectExit(failed)
		p.expectOutput("Too much input")
		p.ExpectRestored()
	}

	lines := h.open(h.connect("eve"), "")
	go lines.send(strings.Repeat("7", 1<<20))
	lines.expectExit(failed)
}

func TestABusyPointerIsNoFlood(t *testing.T) {
	const twoMotions = "\x1b[<35;9;9M\x1b[<35;9;8M"
	p := start(t).play("ann", "--size 3")
	p.send(strings.Repeat(twoMotions, inputEventBurst) + "\r")
	p.Expect("O to move")
}

func TestKeyReportsThatExpandAreNoFlood(t *testing.T) {
	const report = "\x1b[65;0;97;1;0;65535_"
	p := start(t).play("eve", "--size 3", keyless)
	p.send(strings.Repeat(report, 190) + "\r")
	p.Expect("O to move")
}

func TestAMalformedMouseReportDoesNotStopTheServer(t *testing.T) {
	onFakeClock(t, func(_ *testing.T, h *host) {
		p := h.play("eve", "--size 3")
		p.send("\x9bMabc")
		pass(time.Second)

		p.send("\r")
		p.Expect("O to move")
	})
}

func TestLineEditingOnAPty(t *testing.T) {
	longest := strings.Repeat("８", 80) + "\n"
	for name, test := range map[string]struct{ keys, lines, echo string }{
		"wide characters":       {"８，９\u3000\r", "８，９\u3000\n", "８，９\u3000\n"},
		"erasing a wide one":    {"h８\x7f9\r", "h9\n", "h８\b\b  \b\b9\n"},
		"erasing too much":      {"he\u0301\b\b\b8\r", "8\n", "he\u0301\b \b\b \b8\n"},
		"erasing a lone accent": {"\u0301\x7f8\r", "8\n", "\u03018\n"},
		"special keys":          {"\x1b[Ah\x1bOB\x1b[1;5C\x1b[3~\x1b[[A\x1b\x1b[D8\r", "h8\n", "h8\n"},
		"a paste":               {"\x1b[200~h8\x1b[201~\r", "h8\n", "h8\n"},
		"unfinished sequences":  {"\x1bh8\x1b[\r9\r", "h8\n9\n", "h8\n9\n"},
		"every end of a line":   {"1\r\n2\n3\r\r\n\n", "1\n2\n3\n\n\n", "1\n2\n3\n\n\n"},
		"what cannot be shown":  {"\xff\u009b\u202e8\xe3\r", "8\n", "8\n"},
		"too long a line":       {strings.Repeat("８", 99) + "\r", longest, longest},
		"Ctrl+D":                {"1\r\x1b[\x042\r", "1\n", "1\n"},
	} {
		var echo strings.Builder
		keys := iotest.OneByteReader(strings.NewReader(test.keys))
		lines, err := io.ReadAll(sessionOn(t, keys, true, &echo).editedLines())
		check(t, err)

		if string(lines) != test.lines || echo.String() != test.echo {
			t.Errorf("%s: gave %q and echoed %q; want %q and %q", name, lines, &echo, test.lines, test.echo)
		}
	}
}

func TestCtrlCIsSeenBehindAnyNumberOfUnreadLines(t *testing.T) {
	keys := strings.NewReader(strings.Repeat("\r", 2*maxLinesAhead) + "\x03")
	s := sessionOn(t, keys, true, io.Discard)

	lines := make(chan string, maxLinesAhead)
	s.editLines(lines)
	if cause := context.Cause(s.ctx); !errors.Is(cause, errInterrupted) || len(lines) != maxLinesAhead {
		t.Errorf("ended with %v, and kept %d lines", cause, len(lines))
	}
}
