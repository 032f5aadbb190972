package server

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/pace"
	"tictactoe/internal/terminal"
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

func TestWhatAMessageCostsForEachCell(t *testing.T) {
	for name, test := range map[string]struct {
		msg     tea.Msg
		changed bool
		want    time.Duration
	}{
		"a key":                        {msg: tea.KeyPressMsg{Code: 'j'}, changed: true, want: 250},
		"a key that does nothing":      {msg: tea.KeyPressMsg{Code: 'j'}, want: 40},
		"Ctrl+L":                       {msg: tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl}, want: 250},
		"motion":                       {msg: tea.MouseMotionMsg{}, changed: true, want: 250},
		"motion that does nothing":     {msg: tea.MouseMotionMsg{}},
		"a release with nothing drawn": {msg: terminal.HoldFrames(false)},
	} {
		if got := cellCost(test.msg, test.changed); got != test.want {
			t.Errorf("%s costs %v, want %v", name, got, test.want)
		}
	}
}
