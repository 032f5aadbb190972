package store

import "tictactoe/internal/match"

// Undo says whether a move has been taken back in a room's game, which is then not rated.
type Undo uint8

// What can be known of that.
const (
	// UndoUnknown is for a game in which a release has played that does not note it.
	UndoUnknown Undo = iota
	NoUndo
	HadUndo
)

// undoFields names the position that it was written for. An older release keeps the
// fields as they are while it plays on, and so leaves them plainly out of date.
type undoFields struct {
	Round int  `json:"round"`
	Moves int  `json:"moves"`
	Used  bool `json:"used"`
}

func newUndoFields(undo Undo, round match.Round) *undoFields {
	if undo == UndoUnknown {
		return nil
	}
	return &undoFields{Round: round.Number, Moves: round.Game.Len(), Used: undo == HadUndo}
}

func (f *undoFields) undoIn(round match.Round) Undo {
	switch {
	case f == nil, f.Round != round.Number:
		return UndoUnknown
	case f.Used:
		return HadUndo
	case f.Moves != round.Game.Len():
		return UndoUnknown
	}
	return NoUndo
}
