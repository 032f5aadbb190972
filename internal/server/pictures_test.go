package server

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
	gossh "golang.org/x/crypto/ssh"

	"tictactoe/internal/termtest"
)

// playAs starts a classic game on a terminal that imitates a real one. It sends each answer a byte at a time.
func (h *host) playAs(kind termtest.Kind, preparations ...preparation) *remote {
	p := h.open(h.connect("ann"), "--size 3", preparations...)
	p.Imitate(kind, func(answer string) {
		for i := range len(answer) {
			p.send(answer[i : i+1])
		}
	})
	return p
}

func TestAVisitorsAnswersBringSixel(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"foot", "xterm.js", "xterm with Sixel", "Windows Terminal"} {
		p := start(t).playAs(termtest.Kinds()[name], usualPty)
		p.WaitUntil("pictures in "+name, p.HasPixels)
		p.send("2 2\r")
		p.Expect("O to move")

		p.send("\x03")
		p.expectExit(0)
		p.ExpectRestored()
		if p.HasPixels() {
			t.Errorf("%s has pictures left", name)
		}
	}
}

func TestAVisitorsAnswersBringTheKittyProtocol(t *testing.T) {
	t.Parallel()
	p := start(t).playAs(termtest.Kinds()["iTerm2"], usualPty)
	p.expectOutput("\x1b_Ga=p")
}

func TestAPtysPixelsMeasureATerminalThatGivesNone(t *testing.T) {
	t.Parallel()
	kind := termtest.Kinds()["xterm with Sixel"]
	kind.CellWidth = 14
	kind.CellHeight = 30

	p := start(t).playAs(kind, usualPty)
	p.Expect("X to move")

	size := struct{ Columns, Rows, Width, Height uint32 }{Columns: 80, Rows: 24, Width: 80 * 14, Height: 24 * 30}
	_, err := p.session.SendRequest("window-change", false, gossh.Marshal(size))
	check(t, err)
	p.WaitUntil("an image of the cell's height", func() bool { return strings.Contains(p.Raw(), ";30#0") })
}

func TestASessionReadsItsAnswersBeforeItEnds(t *testing.T) {
	t.Parallel()
	h := start(t)
	p := h.open(h.connect("ann"), "--size 3", usualPty)
	p.expectOutput(ansi.RequestNameVersion)

	p.send("\x03")
	p.expectOutput(ansi.RequestCursorPositionReport)
	p.send(ansi.PrimaryDeviceAttributes(62) + ansi.CursorPositionReport(2, 2))
	p.expectExit(0)
}
