package analysis

import (
	"context"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/library"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// load finds the saved game that a board is about, and reads what is kept beside it.
type load struct {
	game      store.Game
	numbering rules.Numbering
}

type loaded struct {
	work.IsEvent
	game    store.Game
	tree    study.Tree
	review  coach.Review
	problem error
}

func (e load) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		game := e.savedGame(ctx, r.Store)
		tree, problem := r.Store.Study(game)
		return loaded{game: game, tree: tree, review: r.Engines.Recall(r.Store.Review(game)), problem: problem}
	})
}

// savedGame returns the game as History has it, or else as it would be added.
// One that was only watched is like a file's.
func (e load) savedGame(ctx context.Context, saves *store.Store) store.Game {
	id := e.game.ID
	if !saves.Has(id) && !e.game.Analysis {
		games, _ := saves.List(ctx) // History reports those that cannot be read
		id = e.idAmong(games)
	}
	if saved, err := saves.Game(id); err == nil {
		return saved.Under(e.numbering)
	}

	unsaved := e.game
	unsaved.Opponent.Imported = true
	return unsaved
}

// idAmong finds a file's game by its players and date too. For one just played, the newest with its moves will do.
func (e load) idAmong(games []*store.Summary) store.ID {
	sought := e.game.Summary()
	if sought.Opponent.Imported {
		twin, _ := library.NewTwins(games).Find(&sought)
		return twin.ID
	}

	i := slices.IndexFunc(games, func(game *store.Summary) bool {
		alike := !game.Opponent.Imported && game.Moves == sought.Moves
		return alike && game.Board(rules.FromTop) == e.game.Game
	})
	if i < 0 {
		return ""
	}
	return games[i].ID
}

func (b *Board) takeLoaded(event loaded) []work.Effect {
	if b.loaded {
		return nil
	}
	b.loaded = true
	b.Problem = event.problem

	// History may have a file's game the other way up.
	if event.game.Game != b.Game.Game {
		b.unsaved = b.unsaved.Flipped()
		b.Position = study.Flip(b.Position)
		b.Line = study.Flip(b.Line)
	}
	b.Game = event.game
	b.Tree = event.tree.Merged(b.unsaved)
	b.Review = event.review

	// An analysis board opens where its main line ends.
	if b.Game.Analysis && b.Position.Len() == 0 {
		b.stand(b.Tree.End(b.Position))
	}
	return b.Resume()
}

// save has an edit made in the store, after anything else that the store lacks.
func (b *Board) save(apply edit) []work.Effect {
	if !b.loaded {
		b.unsaved = b.Tree
		return []work.Effect{saveEarly{load: load{game: b.Game, numbering: b.numbering}, tree: b.Tree}}
	}

	effect := saveEdit{game: b.Game, review: b.Review, unsaved: b.unsaved, apply: apply}
	b.unsaved = study.New(b.Game.Game)
	return []work.Effect{effect}
}

// saveEarly keeps a tree that was added to before the store had said which saved game it is of.
// It finds that out itself, since the player may leave without waiting.
type saveEarly struct {
	load load
	tree study.Tree
}

func (e saveEarly) Begin(r *work.Runner) work.Task {
	game := e.load.savedGame(context.WithoutCancel(r.Context()), r.Store)
	if game.Game != e.tree.Game() {
		e.tree = e.tree.Flipped()
	}

	nothingMore := func(t study.Tree) (study.Tree, error) { return t, nil }
	return saveEdit{game: game, review: game.NewReview(), unsaved: e.tree, apply: nothingMore}.Begin(r)
}

// saveEdit changes a game's study. It first adds the game to History, if that lacks it.
type saveEdit struct {
	game    store.Game
	review  coach.Review
	unsaved study.Tree
	apply   edit
}

func (e saveEdit) Begin(r *work.Runner) work.Task {
	if !r.Store.Has(e.game.ID) {
		r.Store.Save(e.game)
		r.Store.Release(e.game.ID)
		r.Store.SaveReview(e.game.ID, e.review)
	}

	r.Store.ChangeStudy(e.game, func(kept study.Tree) study.Tree {
		if !e.unsaved.IsBare() {
			kept = kept.Merged(e.unsaved)
		}
		changed, _ := e.apply(kept) // a refusal leaves it as it is
		return changed
	})
	return flow.CheckSaves{}.Begin(r)
}
