//go:build unix

package cli

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
	"github.com/creack/pty"

	"tictactoe/internal/store"
	"tictactoe/internal/store/storetest"
	"tictactoe/internal/termtest"
)

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// process is a program on a real pty of 80x24.
type process struct {
	*termtest.Terminal
	tb     testing.TB
	cmd    *exec.Cmd
	master *os.File
	// modes is the terminal's state before the program started.
	modes *term.State
}

// spawn runs a command line, whose leading NAME=value words are its environment.
func spawn(tb testing.TB, line string) *process {
	tb.Helper()
	env := append(environment(tb.TempDir()), "TERM=xterm-256color")
	words := strings.Fields(line)
	for strings.Contains(words[0], "=") {
		env = append(env, words[0])
		words = words[1:]
	}

	master, tty, err := pty.Open()
	check(tb, err)
	check(tb, pty.Setsize(master, &pty.Winsize{Cols: 80, Rows: 24}))
	modes, err := term.GetState(tty.Fd())
	check(tb, err)

	cmd := exec.Command(words[0], words[1:]...)
	cmd.Env = env
	cmd.Stdin = tty
	cmd.Stdout = tty
	cmd.Stderr = tty
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	check(tb, cmd.Start())

	p := &process{Terminal: termtest.New(tb, 80, 24), tb: tb, cmd: cmd, master: master, modes: modes}
	go func() { _, _ = io.Copy(p.Terminal, master) }()
	tb.Cleanup(func() {
		p.kill()
		_ = tty.Close()
		_ = master.Close()
	})
	return p
}

// send writes each piece by itself.
func (p *process) send(pieces ...string) {
	for _, piece := range pieces {
		_, err := p.master.WriteString(piece)
		check(p.tb, err)
	}
}

// expectAfter waits for text in what is written from the action on.
func (p *process) expectAfter(action func(), text string) {
	p.tb.Helper()
	before := len(p.Raw())
	action()
	p.WaitUntil(text, func() bool { return strings.Contains(p.Raw()[before:], text) })
}

// awaitRenderer waits for a frame and for the game's modes, which the first frame comes before.
func (p *process) awaitRenderer() {
	p.tb.Helper()
	p.WaitUntil("the mouse", func() bool { return strings.Contains(p.Raw(), ansi.SetModeMouseAnyEvent) })
	p.Expect("? help")
}

func (p *process) kill() {
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
}

// expectExit waits for an exit status, with the terminal's modes as they were found.
func (p *process) expectExit(status int) {
	p.tb.Helper()
	giveUp := time.AfterFunc(termtest.Patience, func() { _ = p.cmd.Process.Kill() })
	defer giveUp.Stop()

	_ = p.cmd.Wait()
	if got := p.cmd.ProcessState.ExitCode(); got != status {
		p.tb.Errorf("exit status %d, want %d", got, status)
	}

	modes, err := term.GetState(p.master.Fd())
	if err != nil || !reflect.DeepEqual(modes, p.modes) {
		p.tb.Errorf("the terminal's modes were not restored (%v)", err)
	}
}

// job is a program under an interactive shell, since only that has job control.
type job struct {
	*process
	pid int
}

const prompt = "ready>"

var printedPID = regexp.MustCompile(`pid=(\d+)\r`)

// startJob has a shell run one of the commands of [TestMain].
func startJob(t *testing.T, line string) job {
	t.Helper()
	if _, err := exec.LookPath("bash"); err != nil {
		t.Skip(err)
	}
	name, arguments, _ := strings.Cut(line, " ")
	path, err := exec.LookPath(name)
	check(t, err)

	// -b reports a job's change at once, and line editing would set terminal modes of its own.
	shell := spawn(t, "PS1="+prompt+" HISTFILE= bash --norc --noediting -b -i")
	shell.Expect(prompt)
	shell.send(fmt.Sprintf(`sh -c 'echo "pid=$$"; exec "$0" "$@"' '%s' %s`+"\n", path, arguments))

	shell.WaitUntil("the pid", func() bool { return printedPID.MatchString(shell.Raw()) })
	pid, err := strconv.Atoi(printedPID.FindStringSubmatch(shell.Raw())[1])
	check(t, err)

	t.Cleanup(func() {
		if t.Failed() {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	})
	return job{process: shell, pid: pid}
}

// run gives the shell a command, and waits for some text in the output.
func (j job) run(command, text string) {
	j.tb.Helper()
	j.expectAfter(func() { j.send(command + "\n") }, text)
}

// ctrlZ stands for the key, among the signals that stop a job.
const ctrlZ syscall.Signal = 0

// stop waits for a frame, stops the job, and waits for the shell.
func (j job) stop(signal syscall.Signal) {
	j.tb.Helper()
	j.awaitRenderer()
	j.interrupt(signal)
}

// interrupt stops the job, and waits for the shell.
func (j job) interrupt(signal syscall.Signal) {
	j.tb.Helper()
	j.expectAfter(func() {
		if signal == ctrlZ {
			j.send("\x1a")
		} else {
			check(j.tb, syscall.Kill(j.pid, signal))
		}
	}, prompt)
}

// foreground continues the job, and waits for a new frame. The screen is cleared first, since SIGSTOP leaves the old.
func (j job) foreground() {
	j.tb.Helper()
	j.run(`printf '\033[2J'; fg`, ansi.SetModeMouseAnyEvent)
	j.Expect("? help")
}

// quit ends the game, which would otherwise go on saving while its folder is removed.
func (j job) quit() {
	j.tb.Helper()
	j.expectAfter(func() { j.send("\x03") }, prompt)
}

// awaitSave waits until a folder holds one game, with so many moves played and
// so many undone. Nothing signals a save, so it has to look again and again.
func awaitSave(t *testing.T, dir string, played, undone int) store.Game {
	t.Helper()
	deadline := time.Now().Add(termtest.Patience)
	for time.Now().Before(deadline) {
		games, _ := storetest.Games(t.Context(), store.Open(store.Config{Dir: dir}))
		if len(games) == 1 && games[0].Game.Len() == played && games[0].Line.Len() == played+undone {
			return games[0]
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Fatalf("no save of %d moves", played)
	return store.Game{}
}
