package main

import (
	"context"
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"
)

type playOptions struct {
	folder   string
	seed     uint64
	nodes    int
	duration time.Duration
	maxGames uint64
}

func newPlayCommand() *cobra.Command {
	var options playOptions
	command := &cobra.Command{
		Use:   "play --games FOLDER",
		Short: "Have the engine play itself, and add a file of the games to a folder",
		Long: "Play has the engine play itself, and adds a file of the games to a folder.\n" +
			"It uses one core, so run it once for each, with different seeds.\n" +
			"Each game is written as it ends, so stopping early loses none but the last.",
		Example: "  go run ./internal/train play --games /tmp/games --seed 1 --nodes 2500 --for 45m",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return play(command.Context(), options, newProgress(command.OutOrStdout()))
		},
	}

	flags := command.Flags()
	flags.StringVar(&options.folder, "games", "", "the `folder` of games, which is made if need be")
	flags.Uint64Var(&options.seed, "seed", 1, "chooses the openings, and names the file")
	flags.IntVar(&options.nodes, "nodes", 3000, "how many nodes to search for each move")
	flags.DurationVar(&options.duration, "for", 10*time.Minute, "how long to play")
	flags.Uint64Var(&options.maxGames, "max-games", 0, "stop after this many games, even if there is time left")
	return command
}

func (o playOptions) check() error {
	switch {
	case o.folder == "":
		return errors.New("say which folder the games go in, with --games")
	case o.nodes <= 0:
		return errors.New("--nodes must be at least 1")
	case o.duration <= 0:
		return errors.New("--for must be more than 0, as 45m or 2h")
	}
	return nil
}

func play(ctx context.Context, options playOptions, progress *log.Logger) error {
	if err := options.check(); err != nil {
		return err
	}
	file, err := createGamesFile(options.folder, options.seed)
	if err != nil {
		return err
	}

	progress.Printf("Playing into %s.", file.Name())
	err = writeGames(ctx, file, options, progress)
	return errors.Join(err, file.Close())
}

// createGamesFile never replaces a file, which may have taken hours to fill.
func createGamesFile(folder string, seed uint64) (*os.File, error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return nil, err
	}

	path := filepath.Join(folder, fmt.Sprintf("%06d%s", seed, gamesExtension))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%s exists already: choose another --seed, or remove it", path)
	}
	return file, err
}

func writeGames(ctx context.Context, out io.Writer, options playOptions, progress *log.Logger) error {
	player := newSelfPlayer(options.seed, options.nodes)
	encoder := gob.NewEncoder(out)
	began := time.Now()

	var games uint64
	positions := 0
	for time.Since(began) < options.duration {
		game := player.playGame(ctx)
		if err := encoder.Encode(game); err != nil {
			return err
		}

		games++
		positions += len(game.Steps)
		if games == options.maxGames {
			break
		}
	}
	progress.Printf("Played %d games, with %d positions.", games, positions)
	return nil
}
