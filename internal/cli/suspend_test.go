//go:build unix

package cli

import (
	"fmt"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/match"
)

var reportedSuspension = regexp.MustCompile(`suspension (\d+) took (\S+)\.`)

// awaitSuspension waits until a [suspensionSpy] shows its nth suspension, and returns how long that was.
func (j job) awaitSuspension(n int) time.Duration {
	j.tb.Helper()
	var found []string
	j.WaitUntil("the length of a suspension", func() bool {
		found = reportedSuspension.FindStringSubmatch(j.Screen())
		return found != nil && found[1] == fmt.Sprint(n)
	})

	length, err := time.ParseDuration(found[2])
	check(j.tb, err)
	return length
}

// The test cannot see the moments at which the program stops and goes on, but it
// knows a moment on either side of each. So no speed of the machine can fail it.
func TestTheModelIsToldHowLongItWasSuspended(t *testing.T) {
	for name, signal := range map[string]syscall.Signal{"ctrl+z": ctrlZ, "TSTP": syscall.SIGTSTP} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := startJob(t, "suspension-spy")

			for n := 1; n <= 2; n++ {
				j.Expect("? help")
				beforeStop := time.Now()
				j.stop(signal)
				afterStop := time.Now()

				j.run("jobs", "Stopped")
				atLeast := time.Since(afterStop)
				j.run("fg", ansi.SetModeAltScreenSaveCursor)
				told := j.awaitSuspension(n)
				atMost := time.Since(beforeStop)

				if told < atLeast || told > atMost {
					t.Errorf("suspension %d took %v, want %v to %v", n, told, atLeast, atMost)
				}
			}
			j.quit()
		})
	}
}

func TestTimeSuspendedIsNotChargedToTheClock(t *testing.T) {
	t.Parallel()
	const (
		base = 10 * time.Minute
		// The only wait that is no condition: there must be some time to charge.
		suspension = 500 * time.Millisecond
		// A saved clock is rounded to this.
		precision = time.Millisecond
	)
	dir := t.TempDir()
	j := startJob(t, "tictactoe --size 3 --clock 10+0 --data-dir "+dir)
	j.Expect("? help")
	j.send("1 1\r")
	j.Expect("X played row 1, column 1.")

	// The second move starts the first player's clock, and the third stops it.
	beforeTurn := time.Now()
	j.send("2 2\r")
	j.Expect("O played row 2, column 2.")
	j.stop(ctrlZ)
	time.Sleep(suspension)
	j.foreground()
	j.send("3 3\r")
	j.Expect("X played row 3, column 3.")
	turn := time.Since(beforeTurn)
	j.quit()

	charged := base - awaitSave(t, dir, 3, 0).Times()[match.Host]
	if charged <= 0 || charged > turn-suspension+precision {
		t.Errorf("%v was charged for a turn of %v, of which %v was suspended", charged, turn, suspension)
	}
}
