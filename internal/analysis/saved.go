package analysis

import (
	"context"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/library"
	"tictactoe/internal/match"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// subject is the game that a board is about, before the store has said which saved game that is.
type subject struct {
	game store.Game
	// justPlayed is set for the player's open game, which History may have under any ID.
	justPlayed bool
}

// in returns the game with the ID and the details that History has for it, or else as it would be added.
func (s subject) in(ctx context.Context, saves *store.Store) store.Game {
	id := s.game.ID
	if !saves.Has(id) && !s.game.Analysis {
		games, _ := saves.List(ctx) // History reports those that cannot be read
		id = s.idAmong(games)
	}
	saved, err := saves.Game(id)
	if err != nil {
		return s.game
	}

	// Earlier releases imported a game without its choices of Swap2.
	lacksChoices := saved.Opponent.Imported && saved.Choices == match.Choices{Made: true}
	if lacksChoices && s.game.Choices.Made {
		saved.Choices = s.game.Choices
	}

	// History may have it the other way up, or with moves that have been played since.
	if saved.Game != s.game.Game && study.Flip(saved.Game) == s.game.Game {
		return saved.Turned()
	}
	if saved.Game != s.game.Game {
		saved.Round = s.game.Round
	}
	return saved
}

// idAmong finds a game by its players and date too, except that for one just played the newest with its moves will do.
func (s subject) idAmong(games []*store.Summary) store.ID {
	sought := s.game.Summary()
	isJustPlayed := func(game *store.Summary) bool {
		alike := !game.Opponent.Imported && game.Moves == sought.Moves
		return alike && game.Board(rules.FromTop) == s.game.Game
	}
	if i := slices.IndexFunc(games, isJustPlayed); s.justPlayed && i >= 0 {
		return games[i].ID
	}

	twin, _ := library.NewTwins(games).Find(&sought)
	return twin.ID
}

// load reads what is kept beside a board's game. If that is unfinished, it is marked as helped.
type load struct{ subject subject }

type loaded struct {
	work.IsEvent
	game    store.Game
	tree    study.Tree
	review  coach.Review
	problem error
	fits    func(study.Tree) bool
}

func (e load) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		game := e.subject.in(ctx, r.Store)
		r.Store.NoteHelp(game.ID)
		tree, problem := r.Store.Study(game)
		review := r.Engines.Recall(r.Store.Review(game))
		return loaded{game: game, tree: tree, review: review, problem: problem, fits: r.Store.HasRoomFor}
	})
}

func (b *Board) takeLoaded(event loaded) []work.Effect {
	if b.loaded {
		return nil
	}
	b.loaded = true
	b.Game = event.game
	b.setReview(event.review)
	b.Problem = event.problem
	b.fits = event.fits

	// What the player has made of a game counts for more than what its file came with.
	if !event.tree.IsBare() {
		b.FileSetAside = len(b.earlyEdits) == 0 && !event.tree.Holds(b.Tree)
		b.Tree = event.tree
		for _, apply := range b.earlyEdits {
			b.Tree, _ = apply(b.Tree) // a refusal leaves it as it is
		}
	}
	b.earlyEdits = nil

	switch {
	case !b.Tree.Has(b.Line):
		b.stand(b.Position.Rewind(b.Tree.Shared(b.Position)))
	case b.Game.Analysis && b.Position.Len() == 0:
		b.stand(b.Tree.End(b.Position))
	}
	return b.Resume()
}

// saveEdit changes a game's study. It first adds the game to History, if that lacks it.
type saveEdit struct {
	subject subject
	// identified is set if the subject is the saved game itself. Otherwise this finds
	// that, since the player may leave before the board has loaded.
	identified bool
	review     coach.Review
	// before is the board's tree, which stands in if the store has none.
	before study.Tree
	apply  edit
}

func (e saveEdit) Begin(r *work.Runner) work.Task {
	game := e.subject.game
	if !e.identified {
		game = e.subject.in(context.WithoutCancel(r.Context()), r.Store)
	}
	if !r.Store.Has(game.ID) {
		r.Store.Save(game)
		r.Store.Release(game.ID)
		r.Store.SaveReview(game.ID, e.review)
	}

	r.Store.ChangeStudy(game, func(kept study.Tree) study.Tree {
		if kept.IsBare() {
			kept = e.before
		}
		changed, _ := e.apply(kept) // a refusal leaves it as it is
		return changed
	})
	return flow.CheckSaves{}.Begin(r)
}
