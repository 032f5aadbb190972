package report

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
)

// ErrNoGames is why there is no latest game.
var ErrNoGames = errors.New("there are no saved games")

// Shelf finds one player's saved games.
type Shelf struct {
	Saves *store.Store
	// Notes is told of the files that cannot be read.
	Notes io.Writer
	// ListCommand is what the player types to list their games.
	ListCommand string
}

// All returns every game that can be read, the newest first.
func (s Shelf) All(ctx context.Context) []*store.Summary {
	games, problems := s.Saves.List(ctx)
	for _, problem := range problems {
		Remark(s.Notes, problem.Error())
	}
	return games
}

// Latest returns the game that was played or imported last, or the analysis board that was begun since.
func (s Shelf) Latest(ctx context.Context) (store.Game, error) { return s.latestOf(s.All(ctx)) }

// LatestToReview passes over analysis boards, which have no moves of their own.
func (s Shelf) LatestToReview(ctx context.Context) (store.Game, error) {
	return s.latestOf(slices.DeleteFunc(s.All(ctx), func(game *store.Summary) bool { return game.Analysis }))
}

func (s Shelf) latestOf(games []*store.Summary) (store.Game, error) {
	if len(games) == 0 {
		return store.Game{}, ErrNoGames
	}

	// Of those from one moment, the first in the list counts.
	latest := slices.MaxFunc(games, func(a, b *store.Summary) int { return a.Updated.Compare(b.Updated) })
	return s.Saves.Game(latest.ID)
}

// Find returns the game with an ID, which may be any text that a user gave.
func (s Shelf) Find(id store.ID) (store.Game, error) {
	game, err := s.Saves.Game(id)
	if errors.Is(err, store.ErrNoSuchGame) {
		return store.Game{}, fmt.Errorf("%w as %q; %s lists them", err, id, s.ListCommand)
	}
	return game, err
}

// Study returns a game with its variations and comments, if they can be read.
func (s Shelf) Study(game store.Game) study.Tree {
	tree, problem := s.Saves.Study(game)
	if problem != nil {
		Remark(s.Notes, problem.Error())
	}
	return tree
}

// Review returns a game's finished review. A new one is kept, and so are the player's mistakes in it, as puzzles.
func (s Shelf) Review(ctx context.Context, engines *coach.Pool, game store.Game) (coach.Review, error) {
	review := engines.Recall(s.Saves.Review(game))
	if review.Done() {
		return review, nil
	}

	review, err := engines.Finish(ctx, review)
	if err != nil {
		return review, err
	}
	s.Saves.SaveReview(game.ID, review)
	s.Saves.CollectPuzzles(review)
	return review, nil
}
