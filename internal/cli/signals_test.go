//go:build unix

package cli

import (
	"fmt"
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

var stops = map[string]syscall.Signal{"ctrl+z": ctrlZ, "TSTP": syscall.SIGTSTP, "STOP": syscall.SIGSTOP}

func TestAStoppedGameComesBackWhole(t *testing.T) {
	for name, signal := range stops {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			j := startJob(t, "tictactoe --size 3")

			for _, column := range []string{"1", "2"} {
				j.stop(signal)
				if signal != syscall.SIGSTOP { // which gives no time to restore anything
					j.ExpectRestored()
				}

				j.foreground()
				j.send("1 " + column + "\r")
				j.Expect("played row 1, column " + column)
			}
			j.quit()
		})
	}
}

func TestAStoppedGameCanBeEnded(t *testing.T) {
	for name, signal := range stops {
		for _, end := range []string{"TERM", "HUP", "INT", "QUIT"} {
			t.Run(name+" "+end, func(t *testing.T) {
				t.Parallel()
				j := startJob(t, "tictactoe --size 3")
				j.stop(signal)

				j.run(fmt.Sprintf("kill -%s %d; bg", end, j.pid), "Done")
				j.ExpectRestored()
			})
		}
	}
}

func TestAGameInTheBackgroundLeavesTheTerminalAlone(t *testing.T) {
	t.Parallel()
	j := startJob(t, "tictactoe --size 3 &")
	j.Expect("Stopped")
	j.run("bg", "Stopped")
	j.run("kill %1", "Done")

	if strings.Contains(j.Raw(), ansi.SetModeAltScreenSaveCursor) {
		t.Error("the screen was taken")
	}
}

func TestCtrlZWithNoShellToReturnToDoesNotStop(t *testing.T) {
	t.Parallel()
	p := spawn(t, "tictactoe --size 3")
	p.Expect("? help")

	p.expectAfter(func() { p.send("\x1a") }, ansi.SetModeAltScreenSaveCursor)
	p.Expect("? help")
	p.send("\x03")
	p.expectExit(succeeded)
}

func TestASignalEndsLineModeWithTheGameSaved(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			p := spawn(t, "tictactoe --plain --data-dir "+dir)
			p.Expect("Row:")
			p.send("2 2\n")
			p.Expect("X played")

			check(t, p.cmd.Process.Signal(signal))
			p.Expect("tictactoe: interrupted")
			p.expectExit(failed)
			awaitSave(t, dir, 1, 0)
		})
	}
}

func TestASignalStopsTheServerInGoodOrder(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			p := spawn(t, "tictactoe serve --listen 127.0.0.1:0")
			p.Expect("Meet in a room:   ssh -t -p ", "Only this machine can connect.", "listening")

			check(t, p.cmd.Process.Signal(signal))
			p.Expect("stopped")
			p.expectExit(succeeded)
		})
	}
}

func TestLineModeGoesOnAfterTheBackground(t *testing.T) {
	t.Parallel()
	j := startJob(t, "tictactoe --plain --no-clear")
	j.Expect("Row:")
	j.interrupt(ctrlZ)
	j.run("bg", "Stopped")

	j.run("fg", "--no-clear")
	j.send("2 2\n")
	j.Expect("X played row 2, column 2.")
	j.quit()
}
