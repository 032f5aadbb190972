package phrase

import (
	"strings"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/gametest"
	"tictactoe/internal/learn"
	"tictactoe/internal/practice"
)

func TestEveryThemeHasANameAndAnIdea(t *testing.T) {
	for _, theme := range coach.Themes() {
		if Theme(theme) == "" || LookFor(theme) == "" {
			t.Errorf("%s has no words", theme)
		}
	}
}

func TestTheLastStepOfAHintGivesATrueReason(t *testing.T) {
	a := defenceForO(practice.Solving)
	a.Told = practice.TheMove
	a.Clue.Square = gametest.Square(t, "b2")
	expect(t, Practice(a, onFive), "Hint: B2 (it keeps your best chances).")
	a.Clue.Takes = engine.MakesTwoThrees
	expect(t, Practice(a, onFive), "Hint: B2 (X could make two open threes at once there).")
	a.Puzzle.ID = "defend-0badf00d"
	expect(t, Practice(a, onFive), "Hint: B2 (the one move that stops X's forced win).")
	a.Clue.Defends = true
	expect(t, Practice(a, onFive), "Hint: B2 (blocks an open three).")
}

func TestTheIdeaOfAMoveThatHasNoTheme(t *testing.T) {
	var clue coach.Clue
	expect(t, Idea(clue), "begin quietly, with no four or open three.")
	clue.Takes = engine.MakesOpenThree
	expect(t, Idea(clue), "take a square that your opponent wants.")
	clue.Makes = engine.MakesFour
	expect(t, Idea(clue), "make a threat that must be answered.")
}

func TestTrend(t *testing.T) {
	expect(t, Trend(learn.Trend{600, 720}), "Up 120 in 1 puzzle")
	expect(t, Trend(learn.Trend{600, 720, 590}), "Down 10 in 2 puzzles")
	expect(t, Trend(learn.Trend{600, 720, 600}), "No change in 2 puzzles")
}

func TestStreak(t *testing.T) {
	l := learn.Learner{Today: 10}
	expect(t, Streak(l), "Solve it to begin a streak")
	l.Log.Streak = learn.Streak{Days: 1, Last: 9, Best: 1}
	expect(t, Streak(l), "Solve it to keep your streak of 1 day")
	l.Log.Streak.Extend(10)
	expect(t, Streak(l), "Solved. Streak: 2 days")
	l.Log.Streak.Best = 5
	expect(t, Streak(l), "Solved. Streak: 2 days, best 5")
}

func TestStanding(t *testing.T) {
	var l learn.Learner
	l.Progress.Note(coach.Lessons()[0].ID, true)
	l.Progress.Note(coach.Puzzles()[0].ID, true)
	l.Log.Tries = []learn.RatedTry{{Theme: coach.TwoFours, Outcome: learn.Missed, Rating: 480}}

	expect(t, strings.Join(Standing(l), "\n"), `Lessons: 1 of 10. In all: 2 of 1134 solved.
Your estimated rating: 480. Down 120 in 1 puzzle.
Missed most: two fours, 1 of 1.
Puzzle of the day. Solve it to begin a streak.`)
}
