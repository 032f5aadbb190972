//go:build unix

package cli

import (
	"fmt"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// job is the game under an interactive shell, since only that has job control.
type job struct {
	*process
	pid int
}

func startJob(t *testing.T, suffix string) job {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	game, err := exec.LookPath("tictactoe")
	check(t, err)
	// -b reports a job's change at once, and line editing would set terminal modes of its own.
	j := job{process: spawn(t, "PS1=ready> HISTFILE= bash --norc --noediting -b -i")}
	j.Expect("ready>")
	j.send(`sh -c 'echo "pid=$$"; exec "$0" --size 3' '` + game + "'" + suffix + "\n")
	j.WaitUntil("the pid", func() bool {
		raw := j.Raw()
		_, err := fmt.Sscanf(raw[max(strings.LastIndex(raw, "pid="), 0):], "pid=%d\r", &j.pid)
		return err == nil
	})
	t.Cleanup(func() {
		if t.Failed() {
			_ = syscall.Kill(j.pid, syscall.SIGKILL)
		}
	})
	return j
}

// expectAfter waits for text in what is written from the action on.
func (j job) expectAfter(action func(), text string) {
	j.tb.Helper()
	before := len(j.Raw())
	action()
	j.WaitUntil(text, func() bool { return strings.Contains(j.Raw()[before:], text) })
}

func (j job) run(command, text string) {
	j.tb.Helper()
	j.expectAfter(func() { j.send(command + "\n") }, text)
}

// stop sends a signal, or Ctrl+Z for none, and waits for the shell.
func (j job) stop(s syscall.Signal) {
	j.tb.Helper()
	j.Expect("? help")
	j.expectAfter(func() {
		if s == 0 {
			j.send("\x1a")
		} else {
			check(j.tb, syscall.Kill(j.pid, s))
		}
	}, "ready>")
}

var stops = map[string]syscall.Signal{"ctrl+z": 0, "TSTP": syscall.SIGTSTP, "STOP": syscall.SIGSTOP}

func TestAStoppedGameComesBackWhole(t *testing.T) {
	for name, s := range stops {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := startJob(t, "")
			for _, move := range []string{"1", "2"} {
				if j.stop(s); s != syscall.SIGSTOP {
					j.ExpectRestored()
				}
				j.run(`printf '\033[2J'; fg`, ansi.SetModeMouseAnyEvent)
				j.Expect("? help")
				j.send("1 " + move + "\r")
				j.Expect("played row 1, column " + move)
			}
			j.expectAfter(func() { j.send("\x03") }, "ready>") // or it would go on saving while its folder is removed
		})
	}
}

func TestAStoppedGameCanBeEnded(t *testing.T) {
	for name, s := range stops {
		for _, end := range []string{"TERM", "HUP", "INT", "QUIT"} {
			t.Run(name+" "+end, func(t *testing.T) {
				t.Parallel()
				j := startJob(t, "")
				j.stop(s)
				j.run(fmt.Sprintf("kill -%s %d; bg", end, j.pid), "Done")
				j.ExpectRestored()
			})
		}
	}
}

func TestAGameInTheBackgroundLeavesTheTerminalAlone(t *testing.T) {
	t.Parallel()
	j := startJob(t, " &")
	j.Expect("Stopped")
	j.run("bg", "Stopped")
	j.run("kill %1", "Done")
	if strings.Contains(j.Raw(), ansi.SetModeAltScreenSaveCursor) {
		t.Error("the screen was taken")
	}
}

func TestCtrlZWithNoShellToReturnToDoesNotStop(t *testing.T) {
	t.Parallel()
	j := job{process: spawn(t, "tictactoe --size 3")}
	j.Expect("? help")
	j.expectAfter(func() { j.send("\x1a") }, ansi.SetModeMouseAnyEvent)
	j.send("\x03")
	j.expectExit(succeeded)
}

func TestAHangUpStopsTheServerInGoodOrder(t *testing.T) {
	t.Parallel()
	p := spawn(t, "tictactoe serve --listen 127.0.0.1:0")
	p.Expect("listening")
	check(t, p.cmd.Process.Signal(syscall.SIGHUP))
	p.Expect("stopped")
	p.expectExit(succeeded)
}
