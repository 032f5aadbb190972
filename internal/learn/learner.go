// Package learn is a player's way through the lessons and puzzles: their rating,
// which puzzle is next, which come back, and the puzzle of the day.
package learn

import (
	"tictactoe/internal/coach"
)

// Learner is how a player stands on a day. The zero value is a newcomer.
type Learner struct {
	Progress coach.Progress
	Log      Log
	Today    Day
}

// State is how a player stands with one puzzle.
type State uint8

// The states.
const (
	New     State = iota
	Waiting       // it was missed or skipped, and comes back on a later day
	Due           // that day has come
	Solved
)

// StateOf returns how the player stands with the puzzle of an ID.
func (l Learner) StateOf(id string) State {
	switch {
	case !l.Progress.Tried(id):
		return New
	case l.Progress.Solved(id):
		return Solved
	case l.DaysToWait(id) > 0:
		return Waiting
	}
	return Due
}

// DaysToWait returns in how many days a puzzle comes back, or 0 if it need not wait.
func (l Learner) DaysToWait(id string) int { return max(int(l.Log.Returns[id]-l.Today), 0) }

// Count returns how many of some puzzles are in a state.
func (l Learner) Count(puzzles []coach.Puzzle, state State) int {
	count := 0
	for i := range puzzles {
		if l.StateOf(puzzles[i].ID) == state {
			count++
		}
	}
	return count
}

// TryAt returns today's try at a puzzle, and whether it counts. Skipping one that is solved does not.
func (l Learner) TryAt(puzzle coach.Puzzle, outcome Outcome) (_ Try, counts bool) {
	state := l.StateOf(puzzle.ID)
	try := Try{Puzzle: puzzle, Outcome: outcome, Day: l.Today, First: state == New}
	return try, outcome != Skipped || state != Solved
}

// IsNewcomer reports whether the player has yet to finish or skip anything.
func (l Learner) IsNewcomer() bool { return l.Progress.Attempts == 0 }

// Streak returns for how many days in a row the puzzle of the day has been solved.
// Today does not break it until it is over.
func (l Learner) Streak() int {
	if l.Log.Streak.Last < l.Today-1 {
		return 0
	}
	return l.Log.Streak.Days
}

// SolvedDaily reports whether today's puzzle has been solved today.
func (l Learner) SolvedDaily() bool { return l.Streak() > 0 && l.Log.Streak.Last >= l.Today }
