// Package api compiles only while model.Config.Parts has its released fields.
package api

import "tictactoe/model"

var p = model.Config{}.Parts

var _ = []any{p.Opponent, p.Second, p.Engines, p.Store, p.Visitor, p.Seat, p.Resumed, p.Replay}
