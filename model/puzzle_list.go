package model

import (
	"slices"
	"strconv"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/learn"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// puzzleListScreen lists the lessons and puzzles.
type puzzleListScreen struct {
	screenDefaults
	rowPicker
	sitting practice.Sitting
	puzzles []*coach.Puzzle
}

func newPuzzleListScreen(sitting practice.Sitting, selected coach.Puzzle) *puzzleListScreen {
	s := &puzzleListScreen{sitting: sitting, puzzles: sitting.Learner.Catalogue()}
	s.selected = slices.IndexFunc(s.puzzles, func(p *coach.Puzzle) bool { return p.ID == selected.ID })
	return s
}

var puzzleListButtons = []command.ID{command.Solve, command.Back}

func (s *puzzleListScreen) shown(appState) reply { return startEffect(practice.LoadProgress{}) }

func (s *puzzleListScreen) receive(_ appState, event work.Event) reply {
	if loaded, ok := event.(practice.ProgressLoaded); ok {
		s.sitting.Learner = loaded.Learner
		s.puzzles = loaded.Learner.Catalogue()
		s.selectRow(s.selected, len(s.puzzles))
	}
	return reply{}
}

func (s *puzzleListScreen) commands(appState) []command.ID {
	return slices.Concat(listKeys, puzzleListButtons)
}

func (s *puzzleListScreen) handle(_ appState, in intent) reply {
	opened := s.pick(len(s.puzzles), in)

	switch {
	case opened, in.command == command.Solve:
		return s.openSelected()
	case in.command == command.Back:
		return reply{back: true}
	}
	return reply{}
}

// openSelected goes on under the rules, or at 3x3 on the board, of the puzzle that was chosen.
func (s *puzzleListScreen) openSelected() reply {
	puzzle := *s.puzzles[s.selected]
	sitting := s.sitting
	sitting.Course.Classic = puzzle.Source() == coach.Classic
	if puzzle.Source() == coach.Composed {
		sitting.Course.Rules = puzzle.Game.Variant().Rules()
	}
	return reply{open: newPuzzleScreen(sitting.At(puzzle))}
}

var puzzleColumns = []view.Column{
	{Title: "Kind", Width: 19},
	{Title: "Task"},
	{Title: "Est. rating", Width: 11},
	{Title: "State", Width: 9},
}

func (s *puzzleListScreen) describe(appState) view.Screen {
	list := view.List{
		Title:    "All puzzles",
		Remark:   phrase.Counts(s.sitting.Learner),
		Columns:  puzzleColumns,
		Row:      s.row,
		Count:    len(s.puzzles),
		Selected: s.selected,
		Buttons:  mainFirst(puzzleListButtons),
		Preview:  &s.puzzles[s.selected].Game,
	}

	return view.Screen{
		Body:    list,
		Message: calm("Review a game of yours, and the moves that cost you most join the list."),
		Keys:    keyHelp(command.Back, chooseKeys, button(command.Solve)),
	}
}

func (s *puzzleListScreen) row(index int) []string {
	puzzle := s.puzzles[index]

	task := withRules(phrase.Task(*puzzle), puzzle.Game.Variant())

	var rating string
	if puzzle.Rating > 0 {
		rating = strconv.Itoa(puzzle.Rating)
	}
	return []string{numberedSource(s.sitting.Learner, puzzle), task, rating, s.stateOf(puzzle)}
}

func (s *puzzleListScreen) stateOf(puzzle *coach.Puzzle) string {
	learner := s.sitting.Learner

	switch learner.StateOf(puzzle.ID) {
	case learn.Solved:
		return "solved"
	case learn.Waiting:
		return "in " + phrase.Count(learner.DaysToWait(puzzle.ID), "day")
	case learn.Due:
		return "try again"
	}
	return ""
}
