package server

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"tictactoe/internal/pace"
)

// overspend has an address use more than it had saved up, so that it must wait for some seconds.
func overspend(share pace.Share) {
	for range 14_000 {
		share.Charge(100 * time.Microsecond)
	}
}

func TestAnAddressBeyondItsShareGetsFewerFramesAndLosesNoKey(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		p := h.play("eve", "--size 15", keyless)
		overspend(h.server.shares.Of(clientAddress(loopback)))

		p.send("a1\rb2\rc3\r")
		pass(time.Second)
		if strings.Contains(p.Screen(), "played") {
			t.Errorf("frames were drawn:\n%s", p.Screen())
		}
		p.Expect("O played C3.", "B2")
	})
}

func TestWhatWaitsForAnAddressBeyondItsShare(t *testing.T) {
	read := func(s *session) { _, _ = s.in.Read(make([]byte, 300)) }
	readTwice := func(s *session) {
		read(s)
		read(s)
	}
	write := func(s *session) { _, _ = io.WriteString(paidOutput{sink: s.out, channel: s.channel}, "Row:") }

	for name, test := range map[string]struct {
		act           func(*session)
		hasPty, waits bool
	}{
		"line mode's input":  {act: read, waits: true},
		"line mode's output": {act: write, waits: true},
		"keys":               {act: read, hasPty: true},
		"a long sequence":    {act: readTwice, hasPty: true, waits: true},
	} {
		synctest.Test(t, func(t *testing.T) {
			s := sessionOn(t, strings.NewReader(strings.Repeat("7", 600)), test.hasPty, io.Discard)
			s.conn.share = pace.NewShares(1).Of("here")
			overspend(s.conn.share)

			began := time.Now()
			test.act(s)
			if waited := time.Since(began); (waited > 0) != test.waits {
				t.Errorf("%s waited %v", name, waited)
			}
		})
	}
}

func TestAQuietServerCanSpareAWholeSearch(t *testing.T) {
	onFakeClock(t, func(t *testing.T, h *host) {
		share := h.server.searchShares.Of("office")
		overspend(share)

		pass(2 * time.Second)
		if wait := share.Charge(400 * time.Millisecond); wait > 0 {
			t.Errorf("the next search must wait %v", wait)
		}
	})
}
