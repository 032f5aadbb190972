package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"tictactoe/internal/store"
)

// savedGames returns every game that can be read, the newest first, and reports the files that cannot.
func savedGames(cmd *cobra.Command, saves *store.Store) []store.Game {
	games, problems := saves.Games(cmd.Context())
	for _, problem := range problems {
		remark(problem.Error())
	}
	return games
}

// findGame returns the saved game whose ID is the first argument, or with no arguments the latest.
func findGame(cmd *cobra.Command, saves *store.Store, args []string) (store.Game, error) {
	if len(args) == 0 {
		return latestGame(cmd, saves)
	}

	game, err := saves.Game(store.ID(args[0]))
	if errors.Is(err, store.ErrNoSuchGame) {
		return store.Game{}, fmt.Errorf("%w as %q; tictactoe history lists them", err, args[0])
	}
	return game, err
}

func latestGame(cmd *cobra.Command, saves *store.Store) (store.Game, error) {
	games := savedGames(cmd, saves)
	if len(games) == 0 {
		return store.Game{}, errors.New("there are no saved games")
	}
	return games[0], nil
}
