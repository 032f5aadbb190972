package model

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
	"tictactoe/view"
)

// puzzles is the list of lessons and puzzles. At first it goes straight on to the next one.
type puzzles struct {
	list
	progress coach.Progress
	all      []coach.Puzzle
}

func (p *puzzles) shown(shared) reply { return do(practice.LoadProgress{}) }

func (p *puzzles) receive(_ shared, e work.Event) (r reply) {
	loaded, ok := e.(practice.ProgressLoaded)
	if !ok {
		return r
	}
	if p.selected = loaded.Progress.Next(""); p.all == nil {
		r.open = practiceOf(loaded.Progress, p.selected)
	}
	if p.progress, p.all = loaded.Progress, loaded.Progress.All(); loaded.Problem != nil {
		r.notice = fileProblem(loaded.Problem)
	}
	return r
}

func practiceOf(progress coach.Progress, index int) *puzzleScreen {
	return newPractice(practice.At(progress, index))
}

func (p *puzzles) commands(shared) []command.ID {
	return slices.Concat(listKeys, []command.ID{command.Solve, command.Back})
}

func (p *puzzles) handle(_ shared, in intent) reply {
	if p.pick(len(p.all), in) || in.command == command.Solve {
		return reply{open: practiceOf(p.progress, p.selected)}
	}
	return reply{back: in.command == command.Back}
}

func (p *puzzles) describe(shared) view.Screen {
	solved := 0
	for _, puzzle := range p.all {
		if p.progress.Solved(puzzle.ID) {
			solved++
		}
	}
	list := view.List{
		Title: "Puzzles", Remark: fmt.Sprintf("%d of %d solved", solved, len(p.all)), Columns: []view.Column{{Title: "Kind", Width: 19}, {Title: "Task"}, {Title: "State", Width: 12}},
		Row: p.row, Count: len(p.all), Selected: p.selected, Buttons: buttons(command.Solve, command.Back),
	}
	if list.Buttons[0].Focused = true; p.all != nil {
		list.Preview = &p.all[p.selected].Game
	}
	message := view.Message{Text: "Missed puzzles come back later. Review a game, and its blunders join the list."}
	return view.Screen{Body: list, Message: message, Keys: keyHelp(command.Back, chooseKey, button(command.Solve))}
}

func (p *puzzles) row(index int) []string {
	puzzle, state := p.all[index], ""
	if p.progress.Solved(puzzle.ID) {
		state = "solved"
	} else if p.progress.Due[puzzle.ID] > 0 {
		state = "comes back"
	}
	number := coach.PlaceOf(p.all, index).Number
	return []string{fmt.Sprint(phrase.Source(puzzle), " ", number), cmp.Or(puzzle.Title, phrase.Aim(puzzle)), state}
}
