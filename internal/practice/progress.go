package practice

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/work"
)

// LoadProgress reads how the player stands with the puzzles.
type LoadProgress struct{ work.Blocking }

// ProgressLoaded answers LoadProgress. If there is a Problem, the progress is a newcomer's.
type ProgressLoaded struct {
	work.IsEvent
	Progress coach.Progress
	Problem  error
}

// Begin implements [work.Effect].
func (LoadProgress) Begin(r *work.Runner) work.Task {
	progress, problem := r.Store.Progress()
	return work.Answer(ProgressLoaded{Progress: progress, Problem: problem})
}

// recordTry stores how the first try at a puzzle went.
type recordTry struct {
	id     string
	solved bool
}

func (e recordTry) Begin(r *work.Runner) work.Task {
	r.Store.ChangeProgress(func(progress *coach.Progress) {
		progress.Note(e.id, e.solved)
	})
	return flow.CheckSaves{}.Begin(r)
}

// Collect adds the player's blunders in a finished review to their puzzles.
type Collect struct{ Review coach.Review }

// Begin implements [work.Effect].
func (e Collect) Begin(r *work.Runner) work.Task {
	r.Store.CollectPuzzles(e.Review)
	return flow.CheckSaves{}.Begin(r)
}
