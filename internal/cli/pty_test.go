//go:build unix

package cli

import (
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"

	"tictactoe/internal/store"
	"tictactoe/internal/termtest"
)

// process is the program on a real pty of 80x24.
type process struct {
	*termtest.Terminal
	tb          testing.TB
	cmd         *exec.Cmd
	master, tty *os.File
	cooked      *term.State
}

// spawn runs a command line, whose leading NAME=value words are its environment.
func spawn(tb testing.TB, line string) *process {
	tb.Helper()
	env, words := append(environment(tb.TempDir()), "TERM=xterm-256color"), strings.Fields(line)
	for ; strings.Contains(words[0], "="); words = words[1:] {
		env = append(env, words[0])
	}
	master, tty, err := pty.Open()
	check(tb, err)
	check(tb, pty.Setsize(master, &pty.Winsize{Cols: 80, Rows: 24}))
	p := &process{Terminal: termtest.New(tb, 80, 24), tb: tb, cmd: exec.Command(words[0], words[1:]...), master: master, tty: tty}
	p.cooked, err = term.GetState(tty.Fd())
	check(tb, err)
	p.cmd.Env, p.cmd.Stdin, p.cmd.Stdout, p.cmd.Stderr = env, tty, tty, tty
	p.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	check(tb, p.cmd.Start())
	go func() { _, _ = io.Copy(p.Terminal, master) }()
	tb.Cleanup(func() {
		p.kill()
		_, _ = tty.Close(), master.Close()
	})
	return p
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// send writes each piece by itself.
func (p *process) send(pieces ...string) {
	for _, piece := range pieces {
		_, err := p.master.WriteString(piece)
		check(p.tb, err)
	}
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

func (p *process) expectExit(status int) {
	p.tb.Helper()
	_ = p.cmd.Wait()
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.tb.Errorf("exit status %d, want %d", got, status)
	}
	if now, err := term.GetState(p.master.Fd()); err != nil || !reflect.DeepEqual(now, p.cooked) {
		p.tb.Errorf("the terminal's modes were not restored (%v)", err)
	}
}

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

func TestEveryWayOutRestoresTheTerminal(t *testing.T) {
	signal := func(s os.Signal) func(*process) {
		return func(p *process) { check(p.tb, p.cmd.Process.Signal(s)) }
	}
	for name, way := range map[string]struct {
		command string
		leave   func(*process)
		status  int
	}{
		"exit":    {"tictactoe --size 3", func(p *process) { p.send("q\x1b[D\r") }, 0},
		"ctrl+c":  {"tictactoe", func(p *process) { p.send("\x03") }, 0},
		"SIGTERM": {"tictactoe", signal(syscall.SIGTERM), 0},
		"SIGINT":  {"tictactoe", signal(syscall.SIGINT), 0},
		"SIGHUP":  {"tictactoe", signal(syscall.SIGHUP), 0},
		"panic":   {"panicking", func(p *process) { p.send("x") }, 1},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := spawn(t, way.command)
			p.Expect("? help")
			way.leave(p)
			p.expectExit(way.status)
			p.ExpectRestored()
		})
	}
}

func TestTheEnvironmentChoosesTheLook(t *testing.T) {
	t.Parallel()
	for env, want := range map[string]struct{ unicode, color bool }{
		"LANG= tictactoe": {true, true}, "LANG=C tictactoe": {false, true}, "NO_COLOR=yes tictactoe": {true, false},
		"NO_COLOR=1 tictactoe --theme wood": {true, true},
	} {
		p := spawn(t, env)
		p.Expect("? help")
		raw := p.Raw()
		if strings.ContainsFunc(raw, func(r rune) bool { return r > unicode.MaxASCII }) != want.unicode ||
			strings.Contains(raw, "38;5;") != want.color {
			t.Errorf("%s: want %+v in %q", env, want, raw)
		}
	}
}

func TestLineModeClearsOnlyWhereItShould(t *testing.T) {
	t.Parallel()
	for line, clears := range map[string]bool{
		"tictactoe --plain": true, "tictactoe --plain --no-clear": false, "TERM=dumb tictactoe": false,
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
	// saved waits for the program's own save, where a player would wait 100 ms.
	saved := func(moves, undone int) {
		deadline := time.Now().Add(termtest.Patience)
		for now := range time.Tick(5 * time.Millisecond) {
			if now.After(deadline) {
				t.Fatalf("no save of %d moves", moves)
			}
			games, _ := store.Open(store.Config{Dir: dir}).Games(t.Context())
			if len(games) == 1 && games[0].Game.Len() == moves && games[0].Line.Len() == moves+undone {
				return
			}
		}
	}
	p := spawn(t, "tictactoe --size 3 --vs hard --theme wood --data-dir "+dir)
	p.Expect("Your turn")
	p.send("1 1\r")
	p.Expect("O played row 2, column 2")
	p.send("1 2\r")
	p.Expect("O played row 1, column 3")
	p.send("u")
	saved(2, 2)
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
	saved(6, 0)

	p = spawn(t, "tictactoe --data-dir "+dir)
	p.Expect("● Classic", "● Computer", "● Hard")
	if !strings.Contains(p.Raw(), "48;5;180") {
		t.Error("the theme was forgotten")
	}
}

// BenchmarkFirstFrame runs from exec to a drawn board, on a terminal that answers no queries.
func BenchmarkFirstFrame(b *testing.B) {
	for b.Loop() {
		p := spawn(b, "tictactoe --size 20")
		p.Expect("? help")
		p.kill()
	}
}

// BenchmarkCursorStepBytes reports the most bytes written for a step in any direction.
func BenchmarkCursorStepBytes(b *testing.B) {
	p := spawn(b, "tictactoe --size 20")
	p.send("/k11\r/l11\r/l12\r/k12\r")
	p.Expect("X played K12.")
	most := 0
	for b.Loop() {
		for _, key := range "kkklllljjjhhhhhjjllkkhkljh" {
			screen, before := p.Screen(), len(p.Raw())
			p.send(string(key))
			p.WaitUntil("the cursor to move", func() bool { return p.Screen() != screen })
			most = max(most, len(p.Raw())-before)
		}
	}
	b.ReportMetric(float64(most), "bytes/step")
}
