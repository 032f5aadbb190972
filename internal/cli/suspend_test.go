//go:build unix

package cli

import (
	"fmt"
	"syscall"
	"testing"
	"time"

	"tictactoe/internal/match"
)

func TestTimeInWhichTheProgramIsStoppedIsNotCharged(t *testing.T) {
	faces := map[string]struct{ flag, ready string }{
		"screen": {ready: "? help"},
		"lines":  {flag: "--plain --no-clear", ready: "Row:"},
	}

	for faceName, face := range faces {
		for stopName, signal := range stops {
			for _, end := range []string{"TERM", "HUP"} {
				t.Run(faceName+" "+stopName+" "+end, func(t *testing.T) {
					t.Parallel()
					dir := t.TempDir()
					j := startJob(t, "tictactoe --size 3 --clock 10+0 --data-dir "+dir+" "+face.flag)
					j.Expect(face.ready)

					j.expectStopUncharged(t, dir, signal, end)
				})
			}
		}
	}
}

// expectStopUncharged starts a clock of ten minutes, stops the job, and ends it while it is stopped.
func (j job) expectStopUncharged(t *testing.T, dir string, stop syscall.Signal, end string) {
	const (
		// The only wait that is no condition: there must be some time to charge.
		stopped = 600 * time.Millisecond
		// A saved clock is rounded to this.
		precision = time.Millisecond
	)

	j.send("1 1\r")
	j.Expect("X played row 1, column 1.")
	began := time.Now()
	j.send("2 2\r")
	j.Expect("O played row 2, column 2.")

	j.interrupt(stop)
	time.Sleep(stopped)
	j.run(fmt.Sprintf("kill -%s %d; bg; while kill -0 %[2]d; do sleep 0.01; done", end, j.pid), "No such process")
	turn := time.Since(began)

	charged := 10*time.Minute - awaitSave(t, dir, 2, 0).Times()[match.Host]
	if charged > turn-stopped+precision {
		t.Errorf("%v was charged for a turn of %v, of which %v was stopped", charged, turn, stopped)
	}
}
