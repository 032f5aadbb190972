package main

import (
	"bytes"
	"io"
	"path/filepath"
	"testing"
)

// playedFolder returns a folder with one file of quick games, and that file.
func playedFolder(t *testing.T, games string) (folder, file string) {
	t.Helper()
	folder = filepath.Join(t.TempDir(), "games")
	mustRun(t, "play", "--games", folder, "--seed", "7", "--nodes", "300", "--max-games", games)
	return folder, filepath.Join(folder, "000007.gob")
}

func TestASeedRepeatsItsGames(t *testing.T) {
	skipArithmeticIfShort(t)
	folder, first := playedFolder(t, "3")
	_, second := playedFolder(t, "3")
	if !bytes.Equal(readFile(t, first), readFile(t, second)) {
		t.Error("the same seed gave other games")
	}

	mustRun(t, "play", "--games", folder, "--seed", "8", "--nodes", "300", "--max-games", "3")
	if bytes.Equal(readFile(t, first), readFile(t, filepath.Join(folder, "000008.gob"))) {
		t.Error("another seed gave the same games")
	}

	games, err := readGames(folder, newProgress(io.Discard))
	if err != nil || len(games) != 6 {
		t.Errorf("read %d games, with the error %v", len(games), err)
	}
}

func TestAFileOfGamesIsNeverReplaced(t *testing.T) {
	folder, file := playedFolder(t, "1")
	before := readFile(t, file)

	wantError(t, "choose another --seed", "play", "--games", folder, "--seed", "7", "--max-games", "2")
	if !bytes.Equal(readFile(t, file), before) {
		t.Error("the file has changed")
	}
}

func TestAFewMovesOfSelfPlayStrayFromTheBest(t *testing.T) {
	skipArithmeticIfShort(t)
	player := newSelfPlayer(1, 100)
	steps, strays := 0, 0
	for range 20 {
		game := player.playGame(t.Context())
		if err := game.check(); err != nil {
			t.Fatalf("%+v: %v", game, err)
		}
		for _, s := range game.Steps {
			steps++
			if s.Played != s.Best {
				strays++
			}
		}
	}

	share := float64(strays) / float64(steps)
	if share < 0.02 || share > 0.12 {
		t.Errorf("%d of %d moves strayed", strays, steps)
	}
}
