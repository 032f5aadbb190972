package screenio

import (
	"context"

	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// LoadGames reads the saved games.
type LoadGames struct{}

// GamesLoaded answers LoadGames and Delete.
type GamesLoaded struct {
	work.IsEvent
	Games []store.Game
	// Problems is the files that could not be read.
	Problems []error
}

// Begin implements [work.Effect].
func (LoadGames) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		games, problems := r.Store.Games(ctx)
		return GamesLoaded{Games: games, Problems: problems}
	})
}

// Delete removes a saved game, and reads those that are left.
type Delete struct {
	work.Blocking
	ID store.ID
}

// NotDeleted answers Delete if the game has to stay.
type NotDeleted struct {
	work.IsEvent
	Cause error
}

// Begin implements [work.Effect].
func (e Delete) Begin(r *work.Runner) work.Task {
	if err := r.Store.Delete(e.ID); err != nil {
		return work.Answer(NotDeleted{Cause: err})
	}
	return LoadGames{}.Begin(r)
}

// Remember changes the stored settings. It is a change and not a value, so that
// what another copy of the program has stored meanwhile stays.
type Remember func(*store.Settings)

// Begin implements [work.Effect].
func (change Remember) Begin(r *work.Runner) work.Task {
	r.Store.ChangeSettings(change)
	return nil
}
