package server

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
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
	ch := &channel{}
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
