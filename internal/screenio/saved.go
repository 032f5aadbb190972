package screenio

import (
	"context"

	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// LoadGames reads the saved games.
type LoadGames struct{}

// GamesLoaded answers LoadGames and Delete.
type GamesLoaded struct {
	work.IsEvent
	Games []store.Game
	// InRoom has the unfinished online games that [flow.Return] can go back to.
	InRoom map[store.ID]bool
	// Problems is the files that could not be read.
	Problems []error
}

// Begin implements [work.Effect].
func (LoadGames) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		games, problems := r.Store.Games(ctx)
		return GamesLoaded{Games: games, InRoom: stillInRoom(games, r.Visitor), Problems: problems}
	})
}

// stillInRoom finds the games that wait in a room. Without a server, the visitor is nil.
func stillInRoom(games []store.Game, visitor *room.Visitor) map[store.ID]bool {
	if visitor == nil {
		return nil
	}

	inRoom := map[store.ID]bool{}
	for _, game := range games {
		if game.UnfinishedOnline() && visitor.CanReturn(game.ID) {
			inRoom[game.ID] = true
		}
	}
	return inRoom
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
