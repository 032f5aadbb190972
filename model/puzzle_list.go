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

// puzzleListScreen lists the lessons and puzzles. At first it goes straight on to the next one.
type puzzleListScreen struct {
	screenDefaults
	rowPicker
	progress coach.Progress
	puzzles  []coach.Puzzle
	loaded   bool
}

var puzzleListButtons = []command.ID{command.Solve, command.Back}

func (s *puzzleListScreen) shown(appState) reply { return startEffect(practice.LoadProgress{}) }

func (s *puzzleListScreen) receive(_ appState, event work.Event) reply {
	loaded, ok := event.(practice.ProgressLoaded)
	if !ok {
		return reply{}
	}

	s.progress = loaded.Progress
	s.puzzles = s.progress.All()
	s.selected = s.progress.Next("")

	if s.loaded {
		return reply{}
	}

	s.loaded = true
	r := s.openSelected()
	if loaded.Problem != nil {
		r.notice = fileProblem(loaded.Problem)
	}
	return r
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

func (s *puzzleListScreen) openSelected() reply {
	return reply{open: newPuzzleScreen(practice.At(s.progress, s.selected))}
}

var puzzleColumns = []view.Column{
	{Title: "Kind", Width: 19},
	{Title: "Task"},
	{Title: "State", Width: 12},
}

func (s *puzzleListScreen) describe(appState) view.Screen {
	list := view.List{
		Title:    "Puzzles",
		Remark:   fmt.Sprintf("%d of %d solved", s.countSolved(), len(s.puzzles)),
		Columns:  puzzleColumns,
		Row:      s.row,
		Count:    len(s.puzzles),
		Selected: s.selected,
		Buttons:  buttonsBy(s.button, puzzleListButtons),
	}
	if s.loaded {
		list.Preview = &s.puzzles[s.selected].Game
	}

	return view.Screen{
		Body:    list,
		Message: calm("Missed puzzles come back later. Review a game, and its blunders join the list."),
		Keys:    keyHelp(command.Back, chooseKeys, button(command.Solve)),
	}
}

func (s *puzzleListScreen) button(id command.ID) view.Button {
	b := button(id)
	b.Focused = id == command.Solve
	return b
}

func (s *puzzleListScreen) countSolved() int {
	solved := 0
	for _, puzzle := range s.puzzles {
		if s.progress.Solved(puzzle.ID) {
			solved++
		}
	}
	return solved
}

func (s *puzzleListScreen) row(index int) []string {
	puzzle := s.puzzles[index]
	kind := fmt.Sprintf("%s %d", phrase.Source(puzzle), coach.PlaceOf(s.puzzles, index).Number)
	return []string{kind, puzzleTask(puzzle), s.stateOf(puzzle)}
}

func (s *puzzleListScreen) stateOf(puzzle coach.Puzzle) string {
	switch {
	case s.progress.Solved(puzzle.ID):
		return "solved"
	case s.progress.Due[puzzle.ID] > 0:
		return "comes back"
	}
	return ""
}
