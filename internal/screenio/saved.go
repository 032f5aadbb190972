package screenio

import (
	"context"
	"slices"

	"tictactoe/internal/library"
	"tictactoe/internal/room"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
)

// LoadGames lists the saved games.
type LoadGames struct {
	// Only, if set, leaves out all others.
	Only map[store.ID]bool
	// Describe, if set, gives the phrases by which a game can be searched for.
	Describe func(*store.Summary) []string
}

// GamesLoaded answers LoadGames and Delete.
type GamesLoaded struct {
	work.IsEvent
	Games []*store.Summary
	// Catalogue has the same games, if they were described.
	Catalogue library.Catalogue
	// InRoom has the unfinished online games that [flow.Return] can go back to.
	InRoom map[store.ID]bool
	// Problems is the files that could not be read.
	Problems []error
}

// Begin implements [work.Effect].
func (e LoadGames) Begin(r *work.Runner) work.Task {
	return r.In(work.ScreenSlot, func(ctx context.Context) work.Event {
		games, problems := r.Store.List(ctx)
		if e.Only != nil {
			games = slices.DeleteFunc(games, func(game *store.Summary) bool { return !e.Only[game.ID] })
		}

		loaded := GamesLoaded{Games: games, InRoom: stillInRoom(games, r.Visitor), Problems: problems}
		if e.Describe != nil {
			loaded.Catalogue = library.NewCatalogue(games, e.Describe)
		}
		return loaded
	})
}

// stillInRoom finds the games that wait in a room. Without a server, the visitor is nil.
func stillInRoom(games []*store.Summary, visitor *room.Visitor) map[store.ID]bool {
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

// LoadGame reads one saved game.
type LoadGame struct {
	work.Blocking
	ID store.ID
}

// GameLoaded answers LoadGame.
type GameLoaded struct {
	work.IsEvent
	Game store.Game
}

// Refused answers LoadGame if the game cannot be read, and Delete if it has to stay.
type Refused struct {
	work.IsEvent
	Cause error
}

// Begin implements [work.Effect].
func (e LoadGame) Begin(r *work.Runner) work.Task {
	return func() work.Event {
		game, err := r.Store.Game(e.ID)
		if err != nil {
			return Refused{Cause: err}
		}
		return GameLoaded{Game: game}
	}
}

// Delete removes a saved game, and then lists those that are left.
type Delete struct {
	work.Blocking
	ID   store.ID
	Then LoadGames
}

// Begin implements [work.Effect].
func (e Delete) Begin(r *work.Runner) work.Task {
	if err := r.Store.Delete(e.ID); err != nil {
		return work.Answer(Refused{Cause: err})
	}
	return e.Then.Begin(r)
}

// Remember changes the stored settings. It is a change and not a value, so that
// what another copy of the program has stored meanwhile stays.
type Remember func(*store.Settings)

// Begin implements [work.Effect].
func (change Remember) Begin(r *work.Runner) work.Task {
	r.Store.ChangeSettings(change)
	return nil
}
