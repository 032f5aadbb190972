package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/plain"
	"tictactoe/internal/player"
	"tictactoe/internal/store"
)

func reviewCommand(dir *dataDir) *cobra.Command {
	const short = "Judge each move of a game: a file's, or a saved one, the latest by default"
	var flags fileFlags
	cmd := &cobra.Command{Use: "review [FILE|ID]", Short: short, Long: short + aboutFiles, Args: cobra.MaximumNArgs(1)}
	flags.register(cmd)
	wantsJSON := jsonFlag(cmd)
	cmd.RunE = running(func(cmd *cobra.Command, args []string) error {
		return dir.use(func(saves *store.Store) error {
			game, err := gameToReview(cmd, saves, flags, args)
			if err != nil {
				return err
			}
			review, err := coach.NewOwnPool(runtime.GOMAXPROCS(0)).Finish(cmd.Context(), game.NewReview())
			if err != nil {
				return err
			}
			saves.CollectPuzzles(review)
			if *wantsJSON {
				return printJSON(newReviewJSON(game, review))
			}
			_, err = fmt.Print(plain.Review(review))
			return err
		})
	})
	return cmd
}

// gameToReview takes an argument for a file if there is one of that name, and else for an ID.
func gameToReview(cmd *cobra.Command, saves *store.Store, flags fileFlags, args []string) (store.Game, error) {
	if len(args) == 0 {
		return findGame(cmd, saves, nil)
	}
	r, err := flags.read(args[0])
	if !errors.Is(err, fs.ErrNotExist) {
		return store.NewImported(r.Round(), r.Players), err
	}
	game, err := saves.Game(store.ID(args[0]))
	if errors.Is(err, store.ErrNoSuchGame) {
		err = fmt.Errorf("%q is neither a file nor a saved game; tictactoe history lists those", args[0])
	}
	return game, err
}

func puzzlesCommand(dir *dataDir) *cobra.Command {
	p := player.Player{Env: os.Environ(), Parts: flow.Parts{Puzzles: true}}
	cmd := &cobra.Command{Use: "puzzles", Short: "Learn from lessons, puzzles and your own mistakes", Args: cobra.NoArgs}
	p.Face.Register(cmd.Flags())
	p.Look.Register(cmd.Flags())
	wantsJSON := jsonFlag(cmd)
	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		if *wantsJSON {
			return printJSON(puzzlesJSON())
		}
		return dir.use(func(saves *store.Store) error {
			p.Parts.Store = saves
			return play(cmd.Context(), &p)
		})
	})
	return cmd
}
