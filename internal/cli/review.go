package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"runtime"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/record"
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
		return latestGame(cmd, saves)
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

	if asJSON {
		return printJSON(newReviewJSON(game, review))
	}
	_, err = fmt.Print(plain.Review(review))
	return err
}

// reviewJSON is a game's JSON, with judged moves in place of the bare ones.
type reviewJSON struct {
	record.JSON
	Moves []judgedMoveJSON `json:"moves"`
}

type judgedMoveJSON struct {
	record.Point
	// Chance is O's, after the move.
	Chance  float64       `json:"chance"`
	Verdict coach.Verdict `json:"verdict,omitempty"`
	Best    record.Point  `json:"best,omitzero"`
	Reason  string        `json:"reason,omitempty"`
}

func newReviewJSON(game store.Game, review coach.Review) reviewJSON {
	bare := gameJSON(game)
	moves := make([]judgedMoveJSON, len(bare.Moves))

	for n, point := range bare.Moves {
		before := review.At(n)
		after := review.At(n + 1)

		move := judgedMoveJSON{Point: point, Chance: toThreeDecimals(after.Chance), Verdict: before.Verdict}
		if move.Verdict != "" {
			move.Best = record.Point(before.Move)
			move.Reason = phrase.Mistake(game.Game.Rewind(n), before, phrase.On(game.Game.Variant()))
		}
		moves[n] = move
	}
	return reviewJSON{JSON: bare, Moves: moves}
}

func toThreeDecimals(x float64) float64 { return math.Round(x*1000) / 1000 }
