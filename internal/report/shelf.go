package report

import (
	"context"
	"errors"
	"fmt"
	"io"

	"tictactoe/internal/store"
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
func (s Shelf) All(ctx context.Context) []store.Game {
	games, problems := s.Saves.Games(ctx)
	for _, problem := range problems {
		Remark(s.Notes, problem.Error())
	}
	return games
}

// Latest returns the game that was played last.
func (s Shelf) Latest(ctx context.Context) (store.Game, error) {
	games := s.All(ctx)
	if len(games) == 0 {
		return store.Game{}, ErrNoGames
	}
	return games[0], nil
}

// Find returns the game with an ID, which may be any text that a user gave.
func (s Shelf) Find(id store.ID) (store.Game, error) {
	game, err := s.Saves.Game(id)
	if errors.Is(err, store.ErrNoSuchGame) {
		return store.Game{}, fmt.Errorf("%w as %q; %s lists them", err, id, s.ListCommand)
	}
	return game, err
}
