package flow

import (
	"context"
	"errors"
	"time"

	"tictactoe/internal/work"
	"tictactoe/rules"
)

// ErrMoveWithheld is why the computer does not move, while [State.Withheld] is set.
var ErrMoveWithheld = errors.New("the computer waits until your online game with this position is over")

// moveWithheld answers findMove if the position is that of a game which the player has in a room.
type moveWithheld struct {
	work.IsEvent
	search int
}

// withhold has the game wait for the computer, with its clock stopped.
func (s State) withhold(withheld moveWithheld, now time.Time) (State, []work.Effect) {
	if withheld.search != s.search {
		return s, nil
	}

	s.Round = s.Paused(now)
	s.Withheld = true
	s.Refusal = ErrMoveWithheld

	wait := awaitEngine{search: s.search, game: s.Game}
	return s, []work.Effect{saveGame{round: s.Round}, s.nextAlarm(now), wait}
}

// awaitEngine answers once the computer may move.
type awaitEngine struct {
	work.Background
	search int
	game   rules.Game
}

type engineFreed struct {
	work.IsEvent
	search int
}

func (e awaitEngine) Begin(r *work.Runner) work.Task {
	return r.In(work.SearchSlot, func(ctx context.Context) work.Event {
		r.Engines.AwaitMove(ctx, e.game)
		return engineFreed{search: e.search}
	})
}

// goOn takes up a game that has waited for the computer.
func (s State) goOn(freed engineFreed, now time.Time) (State, []work.Effect) {
	if freed.search != s.search {
		return s, nil
	}

	s.Round = s.Resumed(now)
	s.Withheld = false
	return s, s.awaited(now)
}
