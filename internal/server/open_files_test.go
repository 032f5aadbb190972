package server

import (
	"math"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"charm.land/log/v2"
)

func TestALowOpenFileLimitIsWarnedOfWithTheNumberNeeded(t *testing.T) {
	logged := func(limit uint64) string {
		var text strings.Builder
		warnOfFewOpenFiles(log.New(&text), 10_000, limit)
		return text.String()
	}

	if got := logged(31_023); !strings.Contains(got, "limit=31023 needed=31024 max-connections=10000") {
		t.Errorf("one file too few logged %q", got)
	}
	if got := logged(31_024); got != "" {
		t.Errorf("enough files logged %q", got)
	}
}

func TestAServerChecksItsOpenFileLimitAsItStarts(t *testing.T) {
	if openFileLimit() >= openFilesNeeded(math.MaxInt32) {
		t.Skip("this system sets no limit")
	}

	h := start(t, func(c *Config) { c.Limits.Connections = math.MaxInt32 })
	h.log.Expect("the open-file limit is too low")
}

func TestTheSystemdUnitAllowsEnoughOpenFiles(t *testing.T) {
	unit := readFile(t, filepath.Join("..", "..", ".ci", "package", "tictactoe.service"))
	setting := regexp.MustCompile(`(?m)^LimitNOFILE=(\d+)`).FindSubmatch(unit)
	if setting == nil {
		t.Fatal("the unit sets no limit")
	}
	limit, err := strconv.ParseUint(string(setting[1]), 10, 64)
	check(t, err)

	if needed := openFilesNeeded(DefaultLimits().Connections); limit < needed {
		t.Errorf("the unit allows %d files, and %d are needed", limit, needed)
	}
}

// starvedListener fails as a real one does while the process is out of files.
type starvedListener struct {
	net.Listener
	starved  atomic.Bool
	failures atomic.Int64
}

func (l *starvedListener) Accept() (net.Conn, error) {
	if !l.starved.Load() {
		return l.Listener.Accept()
	}

	l.failures.Add(1)
	time.Sleep(time.Millisecond) // or a loop that spins would stop the fake clock
	return nil, &net.OpError{Op: "accept", Net: "tcp", Err: os.NewSyscallError("accept4", syscall.EMFILE)}
}

func TestAServerThatIsOutOfFilesWaitsAndGoesOn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		memory := &memoryListener{conns: make(chan net.Conn), closed: make(chan struct{})}
		listener := &starvedListener{Listener: memory}
		listener.starved.Store(true)
		h := start(t, func(c *Config) {
			c.listener = listener
			c.stopwatch = fakeStopwatch
		})
		h.memory = memory
		t.Cleanup(func() { pass(time.Second) }) // sessions must end before Serve waits for them

		pass(time.Minute)
		if tries := listener.failures.Load(); tries > 100 {
			t.Errorf("it tried %d times in a minute", tries)
		}

		listener.starved.Store(false)
		h.open(h.connect("ann"), "--size 3").expectOutput("Row:")
	})
}
