package analysis

import (
	"tictactoe/internal/flow"
	"tictactoe/internal/store"
	"tictactoe/internal/study"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// IsUnused reports whether this is an analysis board on which nothing has been tried.
func (b *Board) IsUnused() bool { return b.Game.Analysis && b.Tree.IsBare() }

// SetUp returns the analysis board of a position that has been set up from this one's, and has it saved.
// Correcting a set-up straight away leaves one board in History, and not two.
func (b *Board) SetUp(start rules.Game) (*Board, []work.Effect) {
	if b.IsUnused() && start == b.Game.Game {
		return b, nil
	}

	next := New(store.NewAnalysis(start), study.New(start))
	next.justSetUp = true

	saving := saveSetUp{board: next.Game}
	if b.justSetUp && b.IsUnused() {
		saving.draft = b.Game.ID
	}
	return next, []work.Effect{saving}
}

// saveSetUp adds a board to History unless it is empty, in place of any draft.
type saveSetUp struct {
	board store.Game
	draft store.ID
}

func (e saveSetUp) Begin(r *work.Runner) work.Task {
	if e.draft != "" && r.Store.Has(e.draft) {
		_ = r.Store.Delete(e.draft) // if another copy has it open, it stays
	}
	if e.board.Game.HasSetup() {
		r.Store.Save(e.board)
		r.Store.Release(e.board.ID)
	}
	return flow.CheckSaves{}.Begin(r)
}
