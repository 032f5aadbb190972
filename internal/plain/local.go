package plain

import (
	"context"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Local is a table whose match lives in this process.
type Local struct {
	State match.State
}

// Sides returns both seats.
func (l *Local) Sides() match.Sides { return match.Both }

// Next returns the state.
func (l *Local) Next(context.Context, func(string)) (match.State, error) { return l.State, nil }

// Move plays a square for whoever is to move.
func (l *Local) Move(square rules.Square) (err error) {
	l.State, err = l.State.Apply(l.Sides(), match.Request{Kind: match.Move, Square: square})
	return err
}
