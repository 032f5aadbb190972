package cli

import (
	"runtime"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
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
			game = game.Under(flags.options.Numbering)

			review, err := shelfOf(saves).Review(cmd.Context(), ownEngines(), game)
			if err != nil {
				return err
			}
			return printer(*wantsJSON, flags.options.Numbering).Review(game, review)
		})
	})
	return cmd
}

func ownEngines() *coach.Pool { return coach.NewOwnPool(runtime.GOMAXPROCS(0)) }

func gameToReview(cmd *cobra.Command, saves *store.Store, flags fileFlags, args []string) (store.Game, error) {
	if len(args) == 0 {
		return shelfOf(saves).LatestToReview(cmd.Context())
	}

	file, saved, err := flags.fileOrSaved(saves, args[0])
	switch {
	case err != nil:
		return store.Game{}, err
	case file != nil:
		return phrase.GameOf(*file), nil
	}
	return *saved, nil
}
