package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// run runs a command line, and returns what it printed.
func run(t *testing.T, args ...string) (string, error) {
	var out strings.Builder
	command := newCommand()
	command.SetArgs(args)
	command.SetOut(&out)
	err := command.ExecuteContext(t.Context())
	return out.String(), err
}

func mustRun(t *testing.T, args ...string) string {
	t.Helper()
	out, err := run(t, args...)
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return out
}

func wantError(t *testing.T, words string, args ...string) {
	t.Helper()
	_, err := run(t, args...)
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("%v: got the error %v, want one with %q", args, err, words)
	}
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

func writeFile(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestMistakesAreExplainedBeforeAnyWork(t *testing.T) {
	empty := t.TempDir()
	out := filepath.Join(t.TempDir(), "out")

	wantError(t, "unknown command", "juggle")
	wantError(t, "with --games", "play")
	wantError(t, "--nodes must", "play", "--games", empty, "--nodes", "0")
	wantError(t, "--for must", "play", "--games", empty, "--for", "0s")
	wantError(t, "with --games", "fit", "--out", out)
	wantError(t, "with --out", "fit", "--games", empty)
	wantError(t, "--epochs must", "fit", "--games", empty, "--out", out, "--epochs", "0")
	wantError(t, "--policy-epochs must", "fit", "--games", empty, "--out", out, "--policy-epochs", "0")
	wantError(t, "the engine's weights have", "fit", "--games", empty, "--out", out, "--from", "main.go")
	wantError(t, "there are no games", "fit", "--games", empty, "--out", out)
	wantError(t, "with --out", "openings")
	wantError(t, "--each must", "openings", "--out", out, "--each", "0")
	wantError(t, "--nodes must", "openings", "--out", out, "--nodes", "0")
	wantError(t, "with --out", "compose")
	wantError(t, "is a folder", "compose", "--out", empty)
	wantError(t, "there is no folder", "compose", "--out", filepath.Join(empty, "missing", "out"))
}

func TestTheGameImportsNoTrainingCode(t *testing.T) {
	imports, err := exec.CommandContext(t.Context(), "go", "list", "-deps", "tictactoe").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, banned := range []string{"tictactoe/internal/solver", "tictactoe/internal/gametest"} {
		if strings.Contains(string(imports), banned) {
			t.Errorf("the game imports %s", banned)
		}
	}
}

// skipArithmeticIfShort is for long work on one goroutine, which the race detector slows fortyfold to no purpose.
func skipArithmeticIfShort(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("it computes for long")
	}
}
