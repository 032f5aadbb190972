package store

import (
	"bufio"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"tictactoe/internal/gametest"
	"tictactoe/rules"
)

// Each kill costs the start of a process, so the usual run has few.
var kills = flag.Int("kills", 12, "how often to kill a process that is saving")

// writerVariable names the folder of a process that was started to be killed.
const writerVariable = "TICTACTOE_TEST_WRITER"

// longGame returns 300 moves without a five: pairs of columns alternate, row by row.
func longGame(tb testing.TB) rules.Game {
	tb.Helper()
	game := gametest.Game(tb, "20", "")

	var squares [2][]rules.Square
	for square := range game.Variant().Squares() {
		side := (square.Column/2 + square.Row) % 2
		squares[side] = append(squares[side], square)
	}

	for i := range 150 {
		game = gametest.Play(tb, game, squares[0][i], squares[1][i])
	}
	return game
}

func TestAKilledWriterLeavesEveryFileWhole(t *testing.T) {
	whole := longGame(t)
	if dir := os.Getenv(writerVariable); dir != "" {
		writeUntilKilled(t, dir, whole)
		return
	}

	dir := tempDir(t)
	random := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		safe := killAWriter(t, dir, random)

		s := Open(Config{Dir: dir})
		saved, err := s.Resume(t.Context(), "game") // the dead writer's lock must not count
		check(t, err)
		_, err = s.Settings()
		check(t, err)
		_, problems := s.Games(t.Context())
		check(t, errors.Join(problems...))
		check(t, s.Close())

		moves := saved.Game.Len()
		if safe == 0 || moves < safe || saved.Game != whole.Rewind(moves) {
			t.Fatalf("%d moves were safe, but the file has %v", safe, saved.Game.Moves())
		}
	}
}

// writeUntilKilled saves move after move, and prints a line when each is safe.
func writeUntilKilled(t *testing.T, dir string, game rules.Game) {
	s := Open(Config{Dir: dir})
	for n := 1; n <= game.Len(); n++ {
		s.Save(Game{ID: "game", Round: roundOf(game.Rewind(n))})
		s.ChangeSettings(func(settings *Settings) { settings.Rows = n })
		check(t, s.Flush(t.Context()))
		fmt.Println(n)
	}
}

// killAWriter runs this test again as the writer, and returns how many moves
// that had called safe when it was killed.
func killAWriter(t *testing.T, dir string, random *rand.Rand) int {
	writer := exec.Command(os.Args[0], "-test.run", t.Name())
	writer.Env = append(os.Environ(), writerVariable+"="+dir)
	writer.Stderr = os.Stderr
	out, err := writer.StdoutPipe()
	check(t, err)

	err = writer.Start()
	if errors.Is(err, syscall.ENOEXEC) {
		t.Skip("an emulator cannot start this program again")
	}
	check(t, err)

	safe := 0
	awaited := 1 + random.IntN(4)
	lines := bufio.NewScanner(out)
	for safe < awaited && lines.Scan() {
		safe++
	}

	// Busy work moves the kill through the steps of the next save.
	for range random.IntN(300) {
		_, _ = os.Stat(dir)
	}
	_ = writer.Process.Kill()
	_ = writer.Wait()
	return safe
}
