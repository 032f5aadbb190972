package library

import (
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

	// merges counts how often each game has been given a file's notes.
	merges map[store.ID]int
}

// mostMerges bounds that, since each reads the game's whole study, however little it adds.
const mostMerges = 4

// Outcome is what has come of adding a game.
type Outcome uint8

// The outcomes.
const (
	Added Outcome = iota
	// Repeated is for a game that History has.
	Repeated
	// Annotated is for one that has gained variations or comments.
	Annotated
	// RepeatedTooOften is for one whose notes were left out.
	RepeatedTooOften
	// Failed is for every game once a write has failed.
	Failed
)

// NewImport is given the store's games. Its Finish must be called.
func NewImport(saves *store.Store, games []*store.Summary) *Import {
	return &Import{
		saves:   saves,
		batch:   saves.NewBatch(),
		twins:   NewTwins(games),
		pending: map[store.ID]bool{},
		merges:  map[store.ID]int{},
	}
}

// Add adds a file's game with its variations and comments.
func (in *Import) Add(game store.Game, tree study.Tree) Outcome {
	summary := game.Summary()
	if twin, found := in.twins.Find(&summary); found {
		return in.complete(twin, game, tree)
	}

	if !in.batch.Add(game, tree) {
		return Failed
	}
	in.twins.add(&summary)
	in.pending[game.ID] = true
	return Added
}

// complete gives a saved game whatever a file has of it besides.
func (in *Import) complete(twin Twin, game store.Game, tree study.Tree) Outcome {
	game.ID = twin.ID
	if twin.Flipped {
		tree = tree.Flipped()
		game.Game = tree.Game()
		game.Line = tree.Game()
		game.UpsideDown = !game.UpsideDown
	}

	if twin.Undated {
		summary := game.Summary()
		delete(in.twins.byKey, keyOf(&summary).withoutDate())
		in.twins.add(&summary)
		if !in.batch.Add(game, study.New(game.Game)) {
			return Failed
		}
	}

	switch {
	case tree.IsBare():
		return Repeated
	case in.merges[game.ID] == mostMerges:
		return RepeatedTooOften
	}
	in.merges[game.ID]++
	return in.merge(game, tree)
}

// merge writes nothing unless the file adds to the study, so that running an import again is quick.
func (in *Import) merge(game store.Game, tree study.Tree) Outcome {
	if in.pending[game.ID] {
		in.batch.Settle()
		clear(in.pending)
	}

	kept, _ := in.saves.Study(game) // one that cannot be read is left alone, and reported by Close
	if kept.Holds(tree) {
		return Repeated
	}
	in.saves.ChangeStudy(game, func(kept study.Tree) study.Tree { return kept.Merged(tree) })
	return Annotated
}

// Finish returns once the new games are written, or with the first failure.
func (in *Import) Finish() error { return in.batch.Wait() }
