package learn

import (
	"maps"
	"slices"

	"tictactoe/internal/coach"
)

// Log is what the path remembers beside which puzzles are solved. The zero value is a newcomer's.
type Log struct {
	// Rated counts all the rated tries, and Tries has the latest of them, the oldest first.
	Rated int
	Tries []RatedTry
	// Returns has the day on which each puzzle comes back. One that is not solved and has no day is due.
	Returns map[string]Day
	Streak  Streak
	// Hinted has the IDs of the latest puzzles that were left unfinished after a hint.
	Hinted []string
}

// RatedTry is the first try at a puzzle that has a rating.
type RatedTry struct {
	Theme   coach.Theme
	Outcome Outcome
	// Rating is the player's, after it.
	Rating int
}

// Outcome is how a try at a puzzle went.
type Outcome string

// The outcomes.
const (
	Unaided Outcome = "unaided"
	// Nudged is solved after a hint that did not give the move away.
	Nudged  Outcome = "nudged"
	Missed  Outcome = "missed"
	Skipped Outcome = "skipped"
)

// Solves reports whether the puzzle need not come back.
func (o Outcome) Solves() bool { return o == Unaided || o == Nudged }

// The days after which a puzzle comes back.
const (
	waitAfterMiss = 2
	waitAfterSkip = 7
)

// keptTries is enough for the trend, and for the ideas that the player misses nowadays.
const keptTries = 100

// Try is a try at a puzzle.
type Try struct {
	Puzzle  coach.Puzzle
	Outcome Outcome
	Day     Day
	// First is set if the player had not met the puzzle before.
	First bool
}

// Clone returns a log that shares nothing with this one.
func (l Log) Clone() Log {
	l.Tries = slices.Clone(l.Tries)
	l.Returns = maps.Clone(l.Returns)
	l.Hinted = slices.Clone(l.Hinted)
	return l
}

// NoteHint records that a puzzle has had a hint, which still counts if the player leaves it and returns.
func (l *Log) NoteHint(id string) {
	const keptHints = 20

	if !slices.Contains(l.Hinted, id) {
		l.Hinted = latest(append(l.Hinted, id), keptHints)
	}
}

// Note records a try.
func (l *Log) Note(try Try) {
	l.Hinted = slices.DeleteFunc(l.Hinted, func(id string) bool { return id == try.Puzzle.ID })
	l.schedule(try)

	// A second try is partly memory.
	isRated := try.First && try.Puzzle.Rating > 0 && try.Outcome != Skipped
	if !isRated {
		return
	}

	rated := RatedTry{Theme: try.Puzzle.Theme, Outcome: try.Outcome, Rating: l.ratingAfter(try)}
	l.Rated++
	l.Tries = latest(append(l.Tries, rated), keptTries)
}

// schedule sets the day on which a puzzle comes back, and forgets the days that have come.
func (l *Log) schedule(try Try) {
	maps.DeleteFunc(l.Returns, func(_ string, day Day) bool { return day <= try.Day })
	if l.Returns == nil {
		l.Returns = map[string]Day{}
	}

	id := try.Puzzle.ID
	switch try.Outcome {
	case Missed:
		l.Returns[id] = try.Day + waitAfterMiss
	case Skipped:
		l.Returns[id] = try.Day + waitAfterSkip
	default:
		delete(l.Returns, id)
	}
}

// latest returns the end of a list, up to so many items.
func latest[T any](items []T, count int) []T { return items[max(len(items)-count, 0):] }
