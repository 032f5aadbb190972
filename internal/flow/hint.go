package flow

import (
	"context"
	"errors"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// ErrHelpInRoom refuses a hint, or the threats, to someone who plays a person
// on a server.
var ErrHelpInRoom = errors.New("there are no hints in a room")

// hintRefusal returns why no hint can be had now, or nil if one can.
func (s State) hintRefusal() error {
	switch {
	case s.InRoom():
		return ErrHelpInRoom
	case s.Over():
		return rules.ErrGameOver
	case s.Withheld:
		return ErrMoveWithheld
	case !s.OwnTurn():
		return match.ErrNotYourTurn
	}
	return nil
}

func (s State) seekHint() (State, []work.Effect) {
	if err := s.hintRefusal(); err != nil {
		return s.refuse(err)
	}

	s.search++
	s.Hinting = true
	return s, []work.Effect{findHint{search: s.search, round: s.Round}}
}

type findHint struct {
	search int
	round  match.Round
}

type hintFound struct {
	work.IsEvent
	search int
	hint   coach.Hint
}

func (e findHint) Begin(r *work.Runner) work.Task {
	return r.In(work.SearchSlot, func(ctx context.Context) work.Event {
		return hintFound{search: e.search, hint: r.Engines.Hint(ctx, e.round)}
	})
}

func (s State) takeHint(found hintFound) (State, []work.Effect) {
	if found.search != s.search {
		return s, nil
	}

	s.Hint = found.hint
	s.Hinting = false
	if found.hint.Kind == match.Nothing {
		return s.refuse(coach.ErrWithheld)
	}
	return s.withHelp()
}
