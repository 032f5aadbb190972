package model

import (
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/learn"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// way is one of the ways on from the Learn screen.
type way int

// The ways, in the order in which they are shown.
const (
	wayOn way = iota
	wayToDaily
	wayToIdeas
	wayToAll
	wayCount
)

// learnScreen shows how far the player is, and the ways to go on.
type learnScreen struct {
	screenDefaults
	scrolling
	selected way
	// sitting is the path under the player's rules. next is its next puzzle, and is empty until that is read.
	sitting practice.Sitting
	next    coach.Puzzle

	// opening, if set, is a course to go straight on to.
	opening *learn.Course
	// passing leaves the screen out of the way back from that course.
	passing bool
}

func newLearnScreen(set rules.RuleSet) *learnScreen {
	return &learnScreen{sitting: practice.Sitting{Course: learn.Course{Rules: set}}}
}

// openCourse goes straight to a course's first puzzle, and back from there to the Learn screen.
func openCourse(course learn.Course) reply {
	s := newLearnScreen(course.Rules)
	s.opening = &course
	return reply{open: s}
}

// practise opens the puzzles on a theme, for somebody who plays a variant, and comes back to where they are.
func practise(theme coach.Theme, variant rules.Variant) reply {
	course := learn.Course{Theme: theme, Classic: variant.IsClassic(), Rules: variant.Rules()}
	return reply{open: &learnScreen{opening: &course, passing: true}}
}

func (s *learnScreen) shown(appState) reply { return startEffect(practice.LoadProgress{}) }

func (s *learnScreen) receive(_ appState, event work.Event) reply {
	loaded, ok := event.(practice.ProgressLoaded)
	if !ok {
		return reply{}
	}
	s.sitting.Learner = loaded.Learner

	var r reply
	if s.opening == nil {
		s.next = s.sitting.Begin().Puzzle
	} else {
		r = s.begin(*s.opening)
		r.back = s.passing
		s.opening = nil
	}

	if loaded.Problem != nil {
		r.notice = fileProblem(loaded.Problem)
	}
	return r
}

func (s *learnScreen) begin(course learn.Course) reply {
	sitting := s.sitting
	sitting.Course = course
	return reply{open: newPuzzleScreen(sitting.Begin())}
}

var learnButtons = []command.ID{command.Choose, command.Back}

func (s *learnScreen) commands(appState) []command.ID {
	return slices.Concat([]command.ID{command.Up, command.Down, command.Daily}, learnButtons)
}

func (s *learnScreen) handle(_ appState, in intent) reply {
	switch in.command {
	case command.Up, command.Down, command.WheelUp, command.WheelDown:
		s.selected = way(clamp(int(s.selected)+in.command.Step(), 0, int(wayCount)-1))
	case command.Click:
		if in.target.Part == view.OnRow {
			return s.take(way(in.target.Index))
		}
	case command.Choose:
		return s.take(s.selected)
	case command.Daily:
		return s.take(wayToDaily)
	case command.Back:
		return reply{back: true}
	}
	return reply{}
}

func (s *learnScreen) take(chosen way) reply {
	s.selected = chosen

	course := s.sitting.Course
	switch chosen {
	case wayToIdeas:
		return reply{open: newIdeaListScreen(s.sitting)}
	case wayToAll:
		return reply{open: newPuzzleListScreen(s.sitting, s.next)}
	case wayToDaily:
		course.Daily = true
	}
	return s.begin(course)
}
