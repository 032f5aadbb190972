// Package api compiles only while model.Config.Parts has its released fields.
package api

import "tictactoe/model"

var p = model.Config{}.Parts

// Release 0f5cb78.
var _ = []any{p.Opponent, p.Second, p.Engines, p.Store, p.Visitor, p.Seat, p.Resumed, p.Replay}
var _ = []any{p.Opponent.Level, p.Opponent.Seed}

// Release 51efc99.
var _ = []any{p.Wishes.Rules, p.Wishes.Opening, p.Wishes.Clock, p.Time, p.Puzzles, p.Opening}
