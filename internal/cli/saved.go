package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/report"
	"tictactoe/internal/store"
)

func shelfOf(saves *store.Store) report.Shelf {
	return report.Shelf{Saves: saves, Notes: os.Stderr, ListCommand: "tictactoe history"}
}

// savedGames returns every game that can be read, the newest first, and reports the files that cannot.
func savedGames(cmd *cobra.Command, saves *store.Store) []*store.Summary {
	return shelfOf(saves).All(cmd.Context())
}

// findGame returns the saved game whose ID is the first argument, or with no arguments the latest.
func findGame(cmd *cobra.Command, saves *store.Store, args []string) (store.Game, error) {
	if len(args) == 0 {
		return shelfOf(saves).Latest(cmd.Context())
	}
	return shelfOf(saves).Find(store.ID(args[0]))
}
