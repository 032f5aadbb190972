package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"runtime"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/store"
)

func reviewCommand(dir *dataDir) *cobra.Command {
	const short = "Judge each move of a game: a file's, or a saved one, the latest by default"
	cmd := &cobra.Command{
		Use:   "review [FILE|ID]",
		Short: short,
		Long:  short + aboutFiles,
		Args:  cobra.MaximumNArgs(1),
	}

	var flags fileFlags
	flags.register(cmd)
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(cmd *cobra.Command, args []string) error {
		return dir.use(func(saves *store.Store) error {
			game, err := gameToReview(cmd, saves, flags, args)
			if err != nil {
				return err
			}
			return printReview(cmd, saves, game, *wantsJSON)
		})
	})
	return cmd
}

// gameToReview takes an argument for a file if there is one of that name, and else for an ID.
func gameToReview(cmd *cobra.Command, saves *store.Store, flags fileFlags, args []string) (store.Game, error) {
	if len(args) == 0 {
		return shelfOf(saves).Latest(cmd.Context())
	}
	name := args[0]

	file, err := flags.read(name)
	if err == nil {
		return store.NewImported(file.Round(), file.Players), nil
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return store.Game{}, err
	}

	game, err := saves.Game(store.ID(name))
	if errors.Is(err, store.ErrNoSuchGame) {
		return store.Game{}, fmt.Errorf("%q is neither a file nor a saved game; tictactoe history lists those", name)
	}
	return game, err
}

// printReview reviews a game, and keeps the player's mistakes in it as puzzles.
func printReview(cmd *cobra.Command, saves *store.Store, game store.Game, asJSON bool) error {
	engines := coach.NewOwnPool(runtime.GOMAXPROCS(0))
	review, err := engines.Finish(cmd.Context(), game.NewReview())
	if err != nil {
		return err
	}
	saves.CollectPuzzles(review)
	return printer(asJSON).Review(game, review)
}
