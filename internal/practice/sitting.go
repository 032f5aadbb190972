package practice

import (
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/screenio"
	"tictactoe/internal/work"
)

// Sitting is what lasts from one puzzle to the next.
type Sitting struct {
	Course learn.Course
	// Learner is how the player stands, as last read.
	Learner learn.Learner
	// met has the IDs of its puzzles so far. With it Skip moves on even if nothing can be saved.
	met []string
}

// Begin begins an attempt at the course's next puzzle.
func (s Sitting) Begin() Attempt { return s.At(s.Learner.Next(s.Course, s.met)) }

// At begins an attempt at one of the player's puzzles.
func (s Sitting) At(puzzle coach.Puzzle) Attempt {
	wentRound := slices.Contains(s.met, puzzle.ID)
	if wentRound {
		s.met = nil
	}
	s.met = append(slices.Clip(s.met), puzzle.ID)

	attempt := New(puzzle)
	attempt.Sitting = s
	attempt.nudged = slices.Contains(s.Learner.Log.Hinted, puzzle.ID)
	return attempt
}

// IsDaily reports whether the puzzle is that of the day, however the player came to it.
func (a Attempt) IsDaily() bool {
	return a.Puzzle.Source() == coach.Composed && a.Puzzle.ID == learn.Daily(a.Learner.Today).ID
}

// moveOn leaves the puzzle for the next. To give up after a hint is to miss it.
func (a Attempt) moveOn() (Attempt, []work.Effect) {
	outcome := learn.Skipped
	if a.nudged && a.Puzzle.Source() != coach.Lesson {
		outcome = learn.Missed
	}

	a, effects := a.settle(outcome)
	return a, append(effects, screenio.Stop{}, LoadProgress{})
}

// turnToDaily begins the sitting again, with the puzzle of the day.
func (a Attempt) turnToDaily() (Attempt, []work.Effect) {
	a.Course.Daily = true
	a.met = nil
	return a, []work.Effect{screenio.Stop{}, LoadProgress{}}
}

func (a Attempt) goOn(learner learn.Learner) Attempt {
	a.Learner = learner
	return a.Begin()
}
