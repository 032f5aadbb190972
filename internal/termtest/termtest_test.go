package termtest

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"
)

// failureRecorder keeps a fatal message in place of failing the test.
type failureRecorder struct {
	testing.TB
	failure string
}

func (r *failureRecorder) Fatalf(format string, args ...any) {
	r.failure = fmt.Sprintf(format, args...)
	runtime.Goexit()
}

// failureOf writes some output while an expectation waits, and returns its complaint, if any.
func failureOf(t *testing.T, before, during string, expect func(*Terminal)) string {
	recorder := &failureRecorder{}
	synctest.Test(t, func(t *testing.T) {
		recorder.TB = t
		terminal := New(recorder, 20, 3)
		_, _ = io.WriteString(terminal, before)

		var waiter sync.WaitGroup
		waiter.Go(func() { expect(terminal) })
		synctest.Wait()
		_, _ = io.WriteString(terminal, during)
		waiter.Wait()
	})
	return recorder.failure
}

// An expectation that could not fail would let every test that relies on it pass.
func TestExpectationsWaitAndThenFail(t *testing.T) {
	const resets = ansi.ResetModeAltScreenSaveCursor + ansi.ResetModeMouseAnyEvent + ansi.ResetModeMouseExtSgr +
		ansi.ResetModeBracketedPaste + ansi.ShowCursor
	both := func(terminal *Terminal) { terminal.Expect("one", "two") }
	gone := func(terminal *Terminal) { terminal.ExpectGone("one") }
	restored := (*Terminal).ExpectRestored

	for _, test := range []struct {
		name           string
		before, during string
		expect         func(*Terminal)
		fails          bool
	}{
		{name: "the text comes", before: "one", during: " two", expect: both},
		{name: "a query blocks nothing", before: ansi.RequestPrimaryDeviceAttributes, during: "one two", expect: both},
		{name: "the text never comes", before: "one", expect: both, fails: true},
		{name: "the text goes", before: "one", during: ansi.EraseEntireScreen, expect: gone},
		{name: "the text stays", before: "one", expect: gone, fails: true},
		{name: "all is reset", before: ansi.HideCursor, during: resets, expect: restored},
		{name: "a mode is set again", before: resets + ansi.HideCursor, expect: restored, fails: true},
	} {
		failure := failureOf(t, test.before, test.during, test.expect)
		if strings.HasPrefix(failure, "waited in vain") != test.fails {
			t.Errorf("%s: the complaint is %q", test.name, failure)
		}
	}
}

func TestClickPressesAndReleases(t *testing.T) {
	if got, want := Click(10, 3), "\x1b[<0;11;4M\x1b[<0;11;4m"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
