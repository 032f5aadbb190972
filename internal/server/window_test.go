package server

import (
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

func TestWindowSizesAreBounded(t *testing.T) {
	h := start(t, withSpy)
	h.open(h.connect("ann"), "", pty("xterm", 0, 0)).Expect("size 80x24.")
	h.open(h.connect("ann"), "", pty("xterm", 60, 0)).Expect("size 80x24.")
	h.open(h.connect("ann"), "", pty("xterm", 10000, 20)).Expect("size 320x20.")
	h.open(h.connect("ann"), "", pty("xterm", 10000, 10000)).expectOutput("size 320x100.")

	p := h.open(h.connect("ann"), "", usualPty)
	p.Expect("size 80x24.")
	check(t, p.session.WindowChange(20, 1000))
	p.Expect("size 320x20.")
}

func TestATypedReportOfASizeIsIgnored(t *testing.T) {
	h := start(t, withSpy)
	p := h.open(h.connect("ann"), "", usualPty)
	p.Expect("size 80x24.")

	// The key shows that all before it has arrived.
	p.send("\x1b[8;1000;1000t\x1b[48;1000;1000;0;0t" + "k")
	p.Expect("size 80x24. keys 1.")
}

func resize(width, height int) preparation {
	return func(s *gossh.Session) error { return s.WindowChange(height, width) }
}

func TestAResizeJustAfterConnectingCounts(t *testing.T) {
	h := start(t, withSpy)
	for width := 50; width < 60; width++ {
		p := h.open(h.connect("ann"), "", usualPty, resize(40, 20), resize(41, 20))
		check(t, p.session.WindowChange(20, width))
		p.Expect(fmt.Sprintf("size %dx20.", width))
	}
}

func TestAResizeThatIsCutShortIsRefused(t *testing.T) {
	session, err := start(t).connect("ann").NewSession()
	check(t, err)

	for length, want := range map[int]bool{7: false, 8: true} {
		accepted, err := session.SendRequest("window-change", true, make([]byte, length))
		check(t, err)
		if accepted != want {
			t.Errorf("%d bytes: accepted is %v", length, accepted)
		}
	}
}

func TestChangesOfSizeDuringACallMakeOneMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var w window
		payload := make([]byte, 8)
		w.change(payload) // before anybody follows

		var calls atomic.Int32
		w.follow(func() {
			calls.Add(1)
			time.Sleep(time.Second)
		})
		synctest.Wait()

		for range 10 {
			w.change(payload)
		}
		pass(time.Second / 2)
		during := calls.Load()

		pass(time.Minute)
		if during != 1 || calls.Load() != 2 {
			t.Errorf("%d calls at first and %d in all, want 1 and 2", during, calls.Load())
		}
	})
}

func TestASessionThatHasStartedRefusesToBeSetUpAgain(t *testing.T) {
	p := start(t).play("ann", "--size 3")
	for _, request := range []string{"env", "pty-req", "shell", "exec", "signal"} {
		accepted, err := p.session.SendRequest(request, true, nil)
		check(t, err)
		if accepted {
			t.Errorf("%s was accepted", request)
		}
	}
}
