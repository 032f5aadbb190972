package store

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

const writerVariable = "TICTACTOE_TEST_WRITER"

// longGame returns 300 moves without a five: pairs of columns alternate, row by row.
func longGame() rules.Game {
	variant, _ := rules.FiveInARow(20, 20)
	var squares [2][]rules.Square
	for s := range variant.Squares() {
		squares[(s.Column/2+s.Row)%2] = append(squares[(s.Column/2+s.Row)%2], s)
	}
	game := rules.New(variant)
	for i := range 300 {
		game, _ = game.Play(squares[i%2][i/2])
	}
	return game
}

// TestMain doubles as a writer to be killed. It saves move after move, and
// prints a line when each is safe.
func TestMain(m *testing.M) {
	dir := os.Getenv(writerVariable)
	if dir == "" {
		os.Exit(m.Run())
	}
	s, game := Open(Config{Dir: dir}), longGame()
	for n := 1; n <= game.Len(); n++ {
		s.Save(Game{ID: "game", Round: match.New(game.Rewind(n), match.Host).Round})
		s.ChangeSettings(func(s *Settings) { s.Rows = n })
		if err := s.Flush(context.Background()); err != nil {
			panic(err)
		}
		fmt.Println(n)
	}
}

func TestAKilledWriterLeavesEveryFileWhole(t *testing.T) {
	dir, want, random, kills := tempDir(t), longGame(), rand.New(rand.NewPCG(1, 2)), 200
	if testing.Short() {
		kills = 20
	}
	for range kills {
		writer := exec.Command(os.Args[0])
		writer.Env, writer.Stderr = append(os.Environ(), writerVariable+"="+dir), os.Stderr
		out, err := writer.StdoutPipe()
		if err = errors.Join(err, writer.Start()); errors.Is(err, syscall.ENOEXEC) {
			t.Skip("an emulator cannot start this program again")
		}
		check(t, err)
		safe, lines := 0, bufio.NewScanner(out)
		for moment := 1 + random.IntN(4); safe < moment && lines.Scan(); {
			safe++
		}
		// Busy work moves the kill through the steps of the next save.
		for range random.IntN(300) {
			_, _ = os.Stat(dir)
		}
		_, _ = writer.Process.Kill(), writer.Wait()

		s := Open(Config{Dir: dir})
		game, err := s.Resume(t.Context(), "game") // the dead writer's lock must not count
		_, settingsErr := s.Settings()
		_, problems := s.Games(t.Context())
		check(t, errors.Join(err, settingsErr, errors.Join(problems...), s.Close()))
		if safe == 0 || game.Game.Len() < safe || game.Game != want.Rewind(game.Game.Len()) {
			t.Fatalf("%d moves were safe, but the file has %v", safe, game.Game.Moves())
		}
	}
}
