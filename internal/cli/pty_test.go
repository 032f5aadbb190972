//go:build unix

package cli

import (
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/termtest"
)

func TestRealKeyAndMouseBytes(t *testing.T) {
	t.Parallel()
	p := spawn(t, "tictactoe --size 20")
	p.Expect("O to move")
	p.send(termtest.Click(6, 1))
	p.Expect("O played A1.")
	p.send("\x1b[B\x1bOC\n")
	p.Expect("X played B2.")
	p.send("\x1b")
	p.Expect("Please click")
	p.send("\x1b")
	p.ExpectGone("Please click")

	// Sequences split across reads, byte by byte.
	p.send(strings.Split("\x1b[B "+termtest.Click(44, 20), "")...)
	p.Expect("3 B3", "X played T20.")

	// A sequence split for so long that it arrives as Esc and text does no harm.
	p.send("\x1b")
	p.Expect("Please click")
	p.send("[<0;38;13M", "[<0;38;13m", "\r")
	p.ExpectGone("Please click")
	p.send("u")
	p.Expect("O played B3.")
}

func TestAn8BitMouseReportDoesNoHarm(t *testing.T) {
	t.Parallel()
	for _, report := range []string{"\x9bMabc", "\xe2\x9bMabc"} {
		p := spawn(t, "tictactoe --size 20")
		p.awaitRenderer()

		// The report does its harm only at the end of a read, so nothing follows until the click has shown.
		p.send(termtest.Click(6, 1) + report)
		p.Expect("X to move")
		p.send("\x03")
		p.expectExit(succeeded)
	}
}

func TestALetterThatEndsLikeAn8BitCSIIsTyped(t *testing.T) {
	t.Parallel()
	p := spawn(t, "tictactoe")
	p.Expect("History")
	p.send("s")
	p.Expect("No games yet")

	p.send("ěMa", ansi.BracketedPasteStart+"ěMb"+ansi.BracketedPasteEnd)
	p.Expect("ěMaěMb")
}

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	for name, way := range map[string]struct {
		command string
		keys    string
		signal  os.Signal
		status  int
	}{
		"exit":    {command: "tictactoe --size 3", keys: "q\x1b[D\r"},
		"ctrl+c":  {command: "tictactoe", keys: "\x03"},
		"SIGTERM": {command: "tictactoe", signal: syscall.SIGTERM},
		"SIGINT":  {command: "tictactoe", signal: syscall.SIGINT},
		"SIGHUP":  {command: "tictactoe", signal: syscall.SIGHUP},
		"SIGQUIT": {command: "tictactoe", signal: syscall.SIGQUIT},
		"panic":   {command: "panicking", keys: "x", status: 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := spawn(t, way.command)
			p.awaitRenderer()

			if way.signal != nil {
				check(t, p.cmd.Process.Signal(way.signal))
			} else {
				p.send(way.keys)
			}
			p.expectExit(way.status)
			p.ExpectRestored()
		})
	}
}

func TestAPanicAtTheStartIsReportedOnTheShellsScreen(t *testing.T) {
	t.Parallel()
	p := spawn(t, "panicking-at-start")
	p.expectExit(failed)

	const report = "a test of recovery"
	p.WaitUntil(report, func() bool { return strings.Contains(p.Raw(), report) })
	before, _, _ := strings.Cut(p.Raw(), report)
	for _, reset := range []string{ansi.ResetModeAltScreenSaveCursor, ansi.ShowCursor} {
		if !strings.Contains(before, reset) {
			t.Errorf("no %q came before the report", reset)
		}
	}
}

func TestAnswersToTheFirstQuestionsDoNotReachTheShell(t *testing.T) {
	t.Parallel()
	j := startJob(t, "tictactoe")
	awaitWritten := func(text string) {
		j.WaitUntil(strconv.Quote(text), func() bool { return strings.Contains(j.Raw(), text) })
	}

	awaitWritten(ansi.RequestBackgroundColor)
	j.send("\x03")
	awaitWritten(ansi.RequestPrimaryDeviceAttributes)
	j.expectAfter(func() { j.send(lightBackground + ansi.PrimaryDeviceAttributes(62)) }, prompt)

	j.run("echo $((6 * 7))", "\n42\r")
}

func TestTheEnvironmentChoosesTheLook(t *testing.T) {
	t.Parallel()
	type look struct{ unicode, color bool }
	for line, want := range map[string]look{
		"LANG= tictactoe":                   {unicode: true, color: true},
		"LANG=C tictactoe":                  {color: true},
		"NO_COLOR=yes tictactoe":            {unicode: true},
		"NO_COLOR=1 tictactoe --theme wood": {unicode: true, color: true},
	} {
		p := spawn(t, line)
		p.Expect("? help")

		raw := p.Raw()
		got := look{
			unicode: strings.ContainsFunc(raw, func(r rune) bool { return r > unicode.MaxASCII }),
			color:   strings.Contains(raw, "38;5;"),
		}
		if got != want {
			t.Errorf("%s: want %+v in %q", line, want, raw)
		}
	}
}

func TestLineModeClearsOnlyWhereItShould(t *testing.T) {
	t.Parallel()
	for line, clears := range map[string]bool{
		"tictactoe --plain":            true,
		"tictactoe --plain --no-clear": false,
		"TERM=dumb tictactoe":          false,
	} {
		p := spawn(t, line)
		p.Expect("Row:")
		p.send("2\n")
		p.Expect("Column:")
		p.send("3\n")
		p.Expect("X played row 2, column 3.")
		if got := strings.Contains(p.Raw(), ansi.EraseEntireScreen); got != clears {
			t.Errorf("%s: clears is %v", line, got)
		}

		p.send("\x04")
		p.expectExit(failed)
	}
}

func TestAGameSurvivesKillAndResumesWhole(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	p := spawn(t, "tictactoe --size 3 --vs hard --theme wood --data-dir "+dir)
	p.Expect("Your turn")
	p.send("1 1\r")
	p.Expect("O played row 2, column 2")
	p.send("1 2\r")
	p.Expect("O played row 1, column 3")
	p.send("u")
	awaitSave(t, dir, 2, 2)

	second := spawn(t, "tictactoe --resume --data-dir "+dir)
	second.Expect("open in another copy")
	second.expectExit(failed)
	p.kill()

	p = spawn(t, "tictactoe --resume --data-dir "+dir)
	p.Expect("Computer (hard)", "O played row 2, column 2.")
	p.send("y")
	p.Expect("O played row 1, column 3.")
	p.send("\x03")
	p.expectExit(succeeded)

	// Line mode on a terminal resumes and saves too.
	p = spawn(t, "tictactoe --resume --plain --data-dir "+dir)
	p.Expect("Row:")
	p.send("3 3\n")
	p.expectExit(succeeded)
	awaitSave(t, dir, 6, 0)

	p = spawn(t, "tictactoe --data-dir "+dir)
	p.Expect("● Classic", "● Computer", "‹ Hard")
	if !strings.Contains(p.Raw(), "48;5;180") {
		t.Error("the theme was forgotten")
	}
}

// BenchmarkFirstFrame runs from exec to a drawn frame, on a terminal that answers no queries.
func BenchmarkFirstFrame(b *testing.B) {
	for name, line := range map[string]string{"first screen": "tictactoe", "board": "tictactoe --size 15"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := spawn(b, line)
				p.Expect("? help")

				b.StopTimer()
				p.kill()
				b.StartTimer()
			}
		})
	}
}

// BenchmarkCursorStepBytes reports the most bytes written for a step in any direction.
func BenchmarkCursorStepBytes(b *testing.B) {
	p := spawn(b, "tictactoe --size 20")
	p.Expect("? help")
	p.send("/k11\r/l11\r/l12\r/k12\r")
	p.Expect("X played K12.")

	most := 0
	for b.Loop() {
		for _, key := range "kkklllljjjhhhhhjjllkkhkljh" {
			screen := p.Screen()
			written := len(p.Raw())
			p.send(string(key))
			p.WaitUntil("the cursor to move", func() bool { return p.Screen() != screen })
			most = max(most, len(p.Raw())-written)
		}
	}
	b.ReportMetric(float64(most), "bytes/step")
}
