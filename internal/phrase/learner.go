package phrase

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/learn"
	"tictactoe/internal/practice"
)

// LessonsDone says how many of the lessons are solved.
func LessonsDone(l learn.Learner) string {
	return fmt.Sprintf("%d of %d", l.Count(coach.Lessons(), learn.Solved), len(coach.Lessons()))
}

// Counts says how many of all the lessons and puzzles are solved, and how many will come back.
func Counts(learner learn.Learner) string {
	all := learner.Catalogue()
	counts := map[learn.State]int{}
	for _, puzzle := range all {
		counts[learner.StateOf(puzzle.ID)]++
	}

	text := fmt.Sprintf("%d of %d solved", counts[learn.Solved], len(all))
	if again := counts[learn.Waiting] + counts[learn.Due]; again > 0 {
		text += fmt.Sprintf(", %d to try again", again)
	}
	return text
}

// Trend says how a rating has gone.
func Trend(trend learn.Trend) string {
	tries := Count(trend.Tries(), "puzzle")
	change := trend.Change()

	switch {
	case change > 0:
		return fmt.Sprintf("Up %d in %s", change, tries)
	case change < 0:
		return fmt.Sprintf("Down %d in %s", -change, tries)
	}
	return "No change in " + tries
}

// MostMissed names the idea that a player misses most, or returns nothing if they miss none.
func MostMissed(log learn.Log) string {
	tally, ok := log.MostMissed()
	if !ok {
		return ""
	}
	return fmt.Sprintf("Missed most: %s, %d of %d", Theme(tally.Theme), tally.Misses, tally.Tries)
}

// Streak says how a player stands with the puzzle of the day.
func Streak(l learn.Learner) string {
	streak := Count(l.Streak(), "day")
	best := l.Log.Streak.Best

	switch {
	case l.SolvedDaily() && best > l.Streak():
		return fmt.Sprintf("Solved. Streak: %s, best %d", streak, best)
	case l.SolvedDaily():
		return "Solved. Streak: " + streak
	case l.Streak() > 0:
		return "Solve it to keep your streak of " + streak
	}
	return "Solve it to begin a streak"
}

// Standing says how far a player is, a sentence to a line.
func Standing(l learn.Learner) []string {
	lines := []string{"Lessons: " + LessonsDone(l) + ". In all: " + Counts(l) + "."}

	if l.Log.HasRating() {
		lines = append(lines, fmt.Sprintf("Your estimated rating: %d. %s.", l.Log.Rating(), Trend(l.Log.Trend())))
	}
	if missed := MostMissed(l.Log); missed != "" {
		lines = append(lines, missed+".")
	}
	return append(lines, DailyTitle+". "+Streak(l)+".")
}

// Aftermath says what a solved puzzle was about, and what has come of it, a sentence to a line.
func Aftermath(a practice.Attempt) []string {
	var lines []string
	if a.Puzzle.Source() == coach.Composed {
		lines = append(lines, "The idea: "+Theme(a.Puzzle.Theme)+".")
	}
	if a.Rated {
		lines = append(lines, fmt.Sprintf("Your estimated rating: %d (%+d).", a.Learner.Log.Rating(), a.RatingChange))
	}
	if days := a.Learner.DaysToWait(a.Puzzle.ID); days > 0 {
		lines = append(lines, "It comes back in "+Count(days, "day")+".")
	}
	if a.IsDaily() && a.Learner.SolvedDaily() {
		lines = append(lines, "Streak: "+Count(a.Learner.Streak(), "day")+". More tomorrow.")
	}
	return lines
}
