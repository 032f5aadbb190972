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

	"charm.land/ssh"
)

// typist is a session whose input arrives at a steady pace.
type typist struct {
	ssh.Session
	keys  io.Reader
	pause time.Duration
	pty   bool
}

func (c typist) Pty() (ssh.Pty, <-chan ssh.Window, bool) { return ssh.Pty{}, nil, c.pty }

func (c typist) Read(p []byte) (int, error) {
	time.Sleep(c.pause)
	return c.keys.Read(p[:min(len(p), 1024)])
}

func (c typist) visit(t *testing.T, out io.Writer) *visit {
	ch := &channel{conn: &connection{}}
	ch.life, ch.end = context.WithCancelCause(t.Context())
	v := &visit{channel: ch, in: newMeteredInput(c, ch, time.Hour), out: out}
	t.Cleanup(func() { v.in.idle.Stop() })
	return v
}

func TestTheInputLimitIsARate(t *testing.T) {
	for name, test := range map[string]struct {
		pty, cooked bool
		pause       time.Duration
		want        error
	}{
		"slow lines":          {false, false, time.Second, nil},
		"slow lines on a pty": {true, true, time.Second, nil},
		"fast lines":          {false, false, time.Millisecond, errFlood},
		"fast lines on a pty": {true, true, time.Millisecond, errFlood},
		"an endless paste":    {true, false, time.Second, errFlood},
	} {
		synctest.Test(t, func(t *testing.T) {
			keys := strings.NewReader(strings.Repeat("8 9\n", inputByteBurst/2))
			v := typist{keys: keys, pause: test.pause, pty: test.pty}.visit(t, io.Discard)
			var in io.Reader = v.in
			if test.cooked {
				in = cook(v)
			}
			_, _ = io.Copy(io.Discard, in)
			if got := context.Cause(v.life); !errors.Is(got, test.want) {
				t.Errorf("%s: ended with %v, want %v", name, got, test.want)
			}
		})
	}
}

func TestLineEditingOnAPty(t *testing.T) {
	for _, test := range []struct{ keys, lines, echo string }{
		{"８，９\u3000\r", "８，９\u3000\n", "８，９\u3000\n"},
		{"h８\x7f9\r", "h9\n", "h８\b\b  \b\b9\n"},
		{"he\u0301\b\b\b8\r", "8\n", "he\u0301\b \b\b \b8\n"},
		{"\u0301\x7f8\r", "8\n", "\u03018\n"},
		{"\x1b[Ah\x1bOB\x1b[1;5C\x1b[3~\x1b[[A\x1b\x1b[D8\r", "h8\n", "h8\n"},
		{"\x1b[200~h8\x1b[201~\r", "h8\n", "h8\n"},
		{"\x1bh8\x1b[\r9\r", "h8\n9\n", "h8\n9\n"},
		{"1\r\n2\n3\r\r\n\n", "1\n2\n3\n\n\n", "1\n2\n3\n\n\n"},
		{"\xff\u009b\u202e8\xe3\r", "8\n", "8\n"},
		{strings.Repeat("８", 99) + "\r", strings.Repeat("８", 80) + "\n", strings.Repeat("８", 80) + "\n"},
		{"1\r\x1b[\x042\r", "1\n", "1\n"},
	} {
		var echo strings.Builder
		keys := iotest.OneByteReader(strings.NewReader(test.keys))
		lines, err := io.ReadAll(cook(typist{keys: keys, pty: true}.visit(t, &echo)))
		if err != nil || string(lines) != test.lines || echo.String() != test.echo {
			t.Errorf("%q gave %q (%v) and echoed %q; want %q and %q", test.keys, lines, err, &echo, test.lines, test.echo)
		}
	}
}
