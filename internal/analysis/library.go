package analysis

import (
	"context"

	"tictactoe/internal/library"
	"tictactoe/internal/store"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// Library is what was played from the position on a board, in the player's saved games.
type Library struct {
	// On has it follow the position, in the engine's place.
	On bool
	// Played has the commonest move first. It counts once Found is set.
	Played []library.Continuation
	Found  bool

	position rules.Game
	// games is nil until they have been listed.
	games []*store.Summary
}

// SwitchLibrary shows the library, or the engine again.
func (b *Board) SwitchLibrary() []work.Effect {
	b.Library = Library{On: !b.Library.On}
	return b.lookAtPosition()
}

// Games returns all that went on from the position, by their next move.
func (l Library) Games() []*store.Summary {
	var games []*store.Summary
	for _, played := range l.Played {
		games = append(games, played.Games...)
	}
	return games
}

// Count counts those games.
func (l Library) Count() int {
	count := 0
	for _, played := range l.Played {
		count += len(played.Games)
	}
	return count
}

func (l *Library) lookUp(position rules.Game) []work.Effect {
	if l.Found && l.position == position {
		return nil
	}
	l.Played = nil
	l.Found = false
	return []work.Effect{lookUp{position: position, games: l.games}}
}

func (l *Library) take(found lookedUp, position rules.Game) {
	if !l.On || found.position != position {
		return
	}
	l.games = found.games
	l.Played = found.played
	l.Found = true
	l.position = position
}

// lookUp finds what was played from a position. It lists the games unless it is given them.
type lookUp struct {
	position rules.Game
	games    []*store.Summary
}

type lookedUp struct {
	work.IsEvent
	position rules.Game
	games    []*store.Summary
	played   []library.Continuation
}

func (e lookUp) Begin(r *work.Runner) work.Task {
	return r.In(work.LibrarySlot, func(ctx context.Context) work.Event {
		games := e.games
		if games == nil {
			games, _ = r.Store.List(ctx) // History reports those that cannot be read
		}
		return lookedUp{position: e.position, games: games, played: library.PlayedNext(games, e.position)}
	})
}
