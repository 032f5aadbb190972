//go:build unix

package cli

import (
	"strings"
	"syscall"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/termtest"
)

func TestSixelComesAfterTheFirstFrameAndLeavesEveryWay(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP} {
		t.Run(signal.String(), func(t *testing.T) {
			t.Parallel()
			p := spawn(t, "tictactoe --size 3")
			p.Imitate(termtest.Kinds()["xterm with Sixel"], func(answer string) { p.send(answer) })
			p.WaitUntil("pictures", p.HasPixels)
			p.send("2 2\r")
			p.Expect("O to move")

			if strings.Contains(p.Raw(), ansi.ResetModeAltScreenSaveCursor) {
				t.Error("the questions were taken for the end of the program")
			}

			check(t, p.cmd.Process.Signal(signal))
			p.expectExit(succeeded)
			p.ExpectRestored()
			if p.HasPixels() {
				t.Error("pictures are left behind")
			}
		})
	}
}
