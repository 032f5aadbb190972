package library

import (
	"slices"

	"tictactoe/internal/store"
	"tictactoe/internal/study"
)

// Import adds games to a store that has a folder. One that is there already only gains what it lacked.
type Import struct {
	saves *store.Store
	batch *store.Batch
	twins Twins
	// pending has the games of the batch, which may not be on the disk yet.
	pending map[store.ID]bool

	// Added and Known count the games that were new, and those that were not.
	Added, Known int
}

// NewImport is given the store's games. Its Finish must be called.
func NewImport(saves *store.Store, games []*store.Summary) *Import {
	return &Import{saves: saves, batch: saves.NewBatch(), twins: NewTwins(games), pending: map[store.ID]bool{}}
}

// Add adds a file's game with its variations and comments. It reports false once a write has failed.
func (in *Import) Add(game store.Game, tree study.Tree) bool {
	summary := game.Summary()
	twin, known := in.twins.Find(&summary)
	if known {
		in.Known++
		in.complete(twin, game, tree)
		return true
	}

	if !in.batch.Add(game, tree) {
		return false
	}
	in.Added++
	in.twins.add(&summary)
	in.pending[game.ID] = true
	return true
}

// complete gives a saved game whatever a file has of it besides.
func (in *Import) complete(twin Twin, game store.Game, tree study.Tree) {
	if twin.Undated {
		game.ID = twin.ID
		summary := game.Summary()
		delete(in.twins.byKey, keyOf(&summary).withoutDate())
		in.twins.add(&summary)
		in.batch.Add(game, study.New(game.Game)) // a failure is for Finish to tell
	}
	if tree.IsBare() {
		return
	}

	if twin.Flipped {
		tree = tree.Flipped()
	}
	game.ID = twin.ID
	game.Game = tree.Game()
	in.merge(game, tree)
}

// merge writes nothing unless the file adds to the study, so that running an import again is quick.
func (in *Import) merge(game store.Game, tree study.Tree) {
	if in.pending[game.ID] {
		in.batch.Settle()
		clear(in.pending)
	}

	kept, _ := in.saves.Study(game) // one that cannot be read is left alone, and reported by Close
	same := slices.Equal(slices.Collect(kept.Steps()), slices.Collect(kept.Merged(tree).Steps()))
	if !same {
		in.saves.ChangeStudy(game, func(kept study.Tree) study.Tree { return kept.Merged(tree) })
	}
}

// Finish returns once the new games are written, or with the first failure.
func (in *Import) Finish() error { return in.batch.Wait() }
