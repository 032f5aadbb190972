package model

import (
	"fmt"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// ideaListScreen lists the themes, each of which leads to its puzzles. It starts on the one that is missed most.
type ideaListScreen struct {
	screenDefaults
	rowPicker
	sitting practice.Sitting
}

func newIdeaListScreen(sitting practice.Sitting) *ideaListScreen {
	s := &ideaListScreen{sitting: sitting}
	if tally, ok := sitting.Learner.Log.MostMissed(); ok {
		s.selected = slices.Index(coach.Themes(), tally.Theme)
	}
	return s
}

var ideaListButtons = []command.ID{command.Choose, command.Back}

func (s *ideaListScreen) shown(appState) reply { return startEffect(practice.LoadProgress{}) }

func (s *ideaListScreen) receive(_ appState, event work.Event) reply {
	if loaded, ok := event.(practice.ProgressLoaded); ok {
		s.sitting.Learner = loaded.Learner
	}
	return reply{}
}

func (s *ideaListScreen) commands(appState) []command.ID {
	return slices.Concat(listKeys, ideaListButtons)
}

func (s *ideaListScreen) handle(_ appState, in intent) reply {
	opened := s.pick(len(coach.Themes()), in)

	switch {
	case opened, in.command == command.Choose:
		sitting := s.sitting
		sitting.Course.Theme = coach.Themes()[s.selected]
		return reply{open: newPuzzleScreen(sitting.Begin())}
	case in.command == command.Back:
		return reply{back: true}
	}
	return reply{}
}

var ideaColumns = []view.Column{
	{Title: "Idea"},
	{Title: "Missed lately", Width: 13},
	{Title: "Solved", Width: 10},
}

func (s *ideaListScreen) describe(appState) view.Screen {
	list := view.List{
		Title:    "Practise an idea",
		Columns:  ideaColumns,
		Row:      s.row,
		Count:    len(coach.Themes()),
		Selected: s.selected,
		Buttons:  mainFirst(ideaListButtons),
	}

	idea := phrase.LookFor(coach.Themes()[s.selected])
	return view.Screen{
		Body:    list,
		Message: calm(phrase.Capital(idea)),
		Keys:    keyHelp(command.Back, chooseKeys, button(command.Choose)),
	}
}

func (s *ideaListScreen) row(index int) []string {
	theme := coach.Themes()[index]
	learner := s.sitting.Learner

	var missed string
	if tally := learner.Log.TallyOf(theme); tally.Tries > 0 {
		missed = fmt.Sprintf("%d of %d", tally.Misses, tally.Tries)
	}

	solved, all := learner.SolvedOf(theme)
	return []string{phrase.Capital(phrase.Theme(theme)), missed, fmt.Sprintf("%d of %d", solved, all)}
}
