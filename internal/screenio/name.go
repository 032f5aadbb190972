package screenio

import (
	"tictactoe/internal/room"
	"tictactoe/internal/work"
)

// AskName finds out what the visitor is called.
type AskName struct{ work.Blocking }

// Rename changes that.
type Rename struct {
	work.Blocking
	Name string
}

// NameKnown answers both.
type NameKnown struct {
	work.IsEvent
	room.OwnName
	Changed bool
	// Refusal is why the name that was tried cannot be had.
	Refusal error
	Tried   string
}

// Begin implements [work.Effect].
func (AskName) Begin(r *work.Runner) work.Task {
	return work.Answer(NameKnown{OwnName: r.Visitor.OwnName()})
}

// Begin implements [work.Effect].
func (e Rename) Begin(r *work.Runner) work.Task {
	refusal := r.Visitor.Rename(e.Name)
	return work.Answer(NameKnown{
		OwnName: r.Visitor.OwnName(),
		Changed: refusal == nil,
		Refusal: refusal,
		Tried:   e.Name,
	})
}
