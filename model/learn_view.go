package model

import (
	"cmp"
	"fmt"
	"strconv"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/learn"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

func (s *learnScreen) describe(appState) view.Screen {
	if s.next.ID == "" {
		return view.Screen{}
	}

	learner := s.sitting.Learner
	path := view.Path{
		Title:    "Learn",
		Gauge:    gaugeOf(learner),
		Selected: int(s.selected),
		Buttons:  mainFirst(learnButtons),
		Preview:  s.next.Game,
	}
	for w := range wayCount {
		path.Ways = append(path.Ways, s.describeWay(w))
	}

	if s.selected == wayToDaily {
		path.Preview = learn.Daily(learner.Today).Game
	}
	return view.Screen{Body: path, Keys: keyHelp(command.Back, chooseKeys, button(command.Choose))}
}

// gaugeOf shows the player's rating once they have one, and until then their lessons.
func gaugeOf(learner learn.Learner) view.Gauge {
	if !learner.Log.HasRating() {
		done := learner.Count(coach.Lessons(), learn.Solved)
		return view.Gauge{
			Label:  "Lessons",
			Figure: phrase.LessonsDone(learner),
			Done:   float64(done) / float64(len(coach.Lessons())),
		}
	}

	trend := learner.Log.Trend()
	return view.Gauge{
		Label:   "Estimated rating",
		Figure:  strconv.Itoa(learner.Log.Rating()),
		Remark:  phrase.Trend(trend),
		History: trend,
	}
}

func (s *learnScreen) describeWay(w way) view.Way {
	learner := s.sitting.Learner

	switch w {
	case wayToDaily:
		return view.Way{Title: phrase.DailyTitle, Detail: phrase.Streak(learner)}
	case wayToIdeas:
		detail := cmp.Or(phrase.MostMissed(learner.Log), "Such as two threes, or a chain of fours")
		return view.Way{Title: "Practise an idea", Detail: detail}
	case wayToAll:
		return view.Way{Title: "All puzzles", Detail: phrase.Counts(learner)}
	}
	return view.Way{Title: "Go on", Detail: s.aboutNext()}
}

func (s *learnScreen) aboutNext() string {
	learner := s.sitting.Learner
	task := withRules(phrase.Task(s.next), s.next.Game.Variant())

	switch {
	case learner.StateOf(s.next.ID) == learn.Due:
		return "Another try: " + task
	case s.next.Source() == coach.Composed:
		return "Near your level: " + task
	}
	return numberedSource(learner, &s.next) + ": " + task
}

// numberedSource names a puzzle, as "Lesson 3".
func numberedSource(learner learn.Learner, puzzle *coach.Puzzle) string {
	return fmt.Sprintf("%s %d", phrase.Source(*puzzle), learner.PlaceOf(puzzle).Number)
}
