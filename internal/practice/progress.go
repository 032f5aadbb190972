package practice

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/learn"
	"tictactoe/internal/work"
)

// LoadProgress reads how the player stands with the puzzles.
type LoadProgress struct{ work.Blocking }

// ProgressLoaded answers LoadProgress. If there is a Problem, some of the progress is a newcomer's.
type ProgressLoaded struct {
	work.IsEvent
	Learner learn.Learner
	Problem error
}

// Begin implements [work.Effect].
func (LoadProgress) Begin(r *work.Runner) work.Task {
	learner, problem := r.Store.Learner()
	return work.Answer(ProgressLoaded{Learner: learner, Problem: problem})
}

// GlanceAtProgress is LoadProgress for a screen that only shows it, and so keeps no input waiting.
type GlanceAtProgress struct{}

// Begin implements [work.Effect].
func (GlanceAtProgress) Begin(r *work.Runner) work.Task {
	return func() work.Event { return LoadProgress{}.Begin(r)() }
}

// miss follows a wrong move, or a hint that gives the move. A lesson cannot be missed: it is there to be shown.
func (a Attempt) miss() (Attempt, []work.Effect) {
	if a.Puzzle.Source() == coach.Lesson {
		return a, nil
	}
	return a.settle(learn.Missed)
}

// finish follows the last move of a solution.
func (a Attempt) finish() (Attempt, []work.Effect) {
	outcome := learn.Unaided
	if a.nudged {
		outcome = learn.Nudged
	}

	if !a.IsDaily() {
		return a.settle(outcome)
	}

	// The try and the streak go in one effect, since the answers of two could swap places.
	effect := record{puzzle: a.Puzzle, solvesDaily: true, day: a.Learner.Today}
	if a.Outcome == "" {
		a.Outcome = outcome
		effect.outcome = outcome
	}
	return a, []work.Effect{effect, flow.CheckSaves{}}
}

// settle stores how the try went, unless that is known already.
// So a puzzle that is solved after a miss still comes back.
func (a Attempt) settle(outcome learn.Outcome) (Attempt, []work.Effect) {
	if a.Outcome != "" || !a.Listed() {
		return a, nil
	}

	a.Outcome = outcome
	return a, []work.Effect{record{puzzle: a.Puzzle, outcome: outcome}, flow.CheckSaves{}}
}

// takeRecord keeps the day on which the puzzle was set, since midnight may pass while it is solved.
func (a Attempt) takeRecord(event recorded) Attempt {
	if event.rated {
		a.Rated = true
		a.RatingChange = event.ratingChange
	}

	a.Learner.Progress = event.learner.Progress
	a.Learner.Log = event.learner.Log
	return a
}

// record stores what has come of a puzzle.
type record struct {
	work.Blocking
	puzzle coach.Puzzle
	// outcome is empty if it has been stored before.
	outcome learn.Outcome
	// solvesDaily is set if it was the puzzle of that day.
	solvesDaily bool
	day         learn.Day
}

// recorded answers it, with how the player stands now.
type recorded struct {
	work.IsEvent
	id      string
	learner learn.Learner

	rated        bool
	ratingChange int
}

func (e record) Begin(r *work.Runner) work.Task {
	before, _ := r.Store.Learner() // a problem was reported when the puzzle was chosen
	if e.outcome != "" {
		r.Store.NoteTry(e.puzzle, e.outcome)
	}
	if e.solvesDaily {
		r.Store.NoteDaily(e.day)
	}
	after, _ := r.Store.Learner()

	return work.Answer(recorded{
		id:           e.puzzle.ID,
		learner:      after,
		rated:        after.Log.Rated > before.Log.Rated,
		ratingChange: after.Log.Rating() - before.Log.Rating(),
	})
}
