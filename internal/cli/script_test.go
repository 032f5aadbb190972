package cli

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"tictactoe/internal/termtest"
	"tictactoe/model"
)

// TestMain puts this binary on the PATH under the names of the commands below.
func TestMain(m *testing.M) {
	termtest.RunMoreAtOnce()

	program := func() { os.Exit(Main()) }
	testscript.Main(m, map[string]func(){
		"tictactoe":          program,
		"pbrain-tictactoe":   program,
		"panicking-at-start": func() { runStandIn(panickingAtStart{Model: model.New(model.Config{})}) },
		"panicking":          func() { runStandIn(panicking{Model: model.New(model.Config{})}) },
	})
}

// environment returns the variables that keep a command inside a folder of its own.
func environment(home string) []string {
	return []string{"HOME=" + home, "XDG_DATA_HOME=" + home, "LocalAppData=" + home, "GORACE=atexit_sleep_ms=0"}
}

var update = flag.Bool("update", false, "record the scripts' expected output again")

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata", UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, environment(env.WorkDir)...)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": status, "bytes": writeBytes},
	})
}

// status N COMMAND... runs a command and demands its exit status.
func status(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got, err = exit.ExitCode(), nil
	}
	if err != nil || strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d (%v), want %s", got, err, args[0])
	}
}

// bytes FILE TEXT writes a file from a text with Go's escapes, where LONG stands for 5,000 digits.
func writeBytes(ts *testscript.TestScript, _ bool, args []string) {
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(strings.ReplaceAll(text, "LONG", strings.Repeat("7", 5000))), 0o600))
}
