// Package storetest helps the tests of the packages that save games.
package storetest

import (
	"context"

	"tictactoe/internal/store"
)

// Games returns every game of a store whole, the newest first, and the files that could not be read.
func Games(ctx context.Context, saves *store.Store) ([]store.Game, []error) {
	summaries, problems := saves.List(ctx)
	return saves.Load(summaries), problems
}
