package plain

import (
	"cmp"
	"context"
	"errors"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
)

// local is a table whose match lives in this process.
type local struct {
	state match.State
	// computer plays the guest seat, if it has a level.
	computer engine.Opponent
	engines  *engine.Pool
	saves    *store.Store
	journal  *store.Journal
	// warning is set once saving has failed.
	warning string
}

// NewLocal returns the table of a game, new or resumed. With no store it is not saved.
func NewLocal(game store.Game, engines *engine.Pool, saves *store.Store) Table {
	saves = cmp.Or(saves, store.Open(store.Config{}))
	return &local{state: match.State{Round: game.Round}, computer: game.Opponent.Computer, engines: engines, saves: saves, journal: saves.Journal(game)}
}

func (l *local) look() situation {
	now := situation{state: l.state, sides: match.Both, welcome: l.warning}
	if l.computer.Level != "" {
		now.sides, now.names = match.Host.Sides(), [2]string{phrase.Player(l.state.Game.Variant(), l.state.Mark(match.Host)), "Computer (" + string(l.computer.Level) + ")"}
	}
	return now
}

func (l *local) wait(ctx context.Context, _ situation) error {
	move, err := l.engines.Move(ctx, l.state.Game, l.state.Number, l.computer)
	if err != nil {
		return context.Cause(ctx)
	}
	return l.apply(match.Guest.Sides(), match.Request{Kind: match.Move, Square: move})
}

func (l *local) submit(request match.Request) error {
	if request.Kind == match.Claim {
		return errors.New("nobody is away")
	}
	return l.apply(l.look().sides, request)
}

func (l *local) apply(by match.Sides, request match.Request) (err error) {
	if l.state, err = l.state.Apply(by, request); err != nil {
		return err
	}
	l.journal.Note(l.state.Round)
	if err := l.saves.Flush(context.Background()); err != nil {
		l.warning = phrase.NotSaved(store.Cause(err))
	}
	return nil
}
