package model

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/learn"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// isPastLessons reports whether a player's rating says more of how far they are than their lessons do.
func isPastLessons(learner learn.Learner) bool {
	return learner.Log.HasRating() && learner.Count(coach.Lessons(), learn.New) == 0
}

// learnButton shows how far the player is, which takes the room of its key.
func learnButton(learner learn.Learner) view.Button {
	b := button(command.Learn)
	b.Key = ""

	if isPastLessons(learner) {
		b.Label += fmt.Sprintf(" %d", learner.Log.Rating())
		return b
	}

	lessons := coach.Lessons()
	b.Label += fmt.Sprintf(" %d/%d", learner.Count(lessons, learn.Solved), len(lessons))
	return b
}

// aboutLearnButton explains its figure.
func aboutLearnButton(learner learn.Learner) string {
	if isPastLessons(learner) {
		return fmt.Sprintf("Puzzles near your level. Your estimated rating is %d.", learner.Log.Rating())
	}
	return "Lessons, and then puzzles. You have done " + phrase.LessonsDone(learner) + " lessons."
}

// startLearning takes a newcomer straight to the first lesson.
func startLearning(learner learn.Learner, set rules.RuleSet) reply {
	if learner.IsNewcomer() {
		return openCourse(learn.Course{Rules: set})
	}
	return reply{open: newLearnScreen(set)}
}

// streakIsAtStake reports whether today's puzzle is worth a line on the first screen. Others are not troubled with it.
func streakIsAtStake(learner learn.Learner) bool {
	return learner.Streak() > 0 && !learner.SolvedDaily()
}

func streakWordings(learner learn.Learner) []string {
	days := phrase.Count(learner.Streak(), "day")
	return []string{
		fmt.Sprintf("A new puzzle of the day is here. Your streak: %s.", days),
		phrase.DailyTitle + ".",
	}
}
