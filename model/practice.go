package model

import (
	"cmp"
	"fmt"
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
	"tictactoe/rules"
	"tictactoe/view"
)

// puzzleScreen is the screen of a puzzle, or of a second try at a move of a game.
type puzzleScreen struct {
	picker
	practice.Attempt
}

func newPractice(attempt practice.Attempt) *puzzleScreen {
	return &puzzleScreen{picker: newPicker(attempt.Game), Attempt: attempt}
}

func (p *puzzleScreen) place() string {
	if p.Place.Count == 0 {
		return ""
	}
	return fmt.Sprintf(" %d of %d", p.Place.Number, p.Place.Count)
}

func (p *puzzleScreen) shown(shared) reply { return reply{} }

func (p *puzzleScreen) receive(_ shared, e work.Event) reply {
	r := p.step(e)
	if _, next := e.(practice.ProgressLoaded); next {
		p.picker = newPicker(p.Game)
	}
	return r
}

func (p *puzzleScreen) step(e work.Event) (r reply) {
	hint := p.Hint
	if p.Attempt, r.effects = p.Step(e); p.Refusal != nil {
		return warn(phrase.Refusal(p.Refusal, phrase.On(p.Game.Variant())))
	}
	if p.Hint != hint {
		p.cursor = cmp.Or(p.Hint, p.cursor)
	}
	return r
}

// offered returns the commands that have a button, the main one first.
func (p *puzzleScreen) offered() []command.ID {
	ids := []command.ID{command.Hint, command.Skip, command.LeaveBoard}
	switch {
	case p.Phase == practice.Solved && p.Puzzle.ID == "" && p.Game.Over():
		return []command.ID{command.LeaveBoard}
	case p.Phase == practice.Solved && p.Puzzle.ID == "":
		return []command.ID{command.PlayOn, command.LeaveBoard}
	case p.Phase == practice.Solved:
		return []command.ID{command.NextPuzzle, command.Explore, command.LeaveBoard}
	case p.Phase == practice.Refuted:
		ids = slices.Insert(ids, 0, command.Retry)
	}
	return slices.DeleteFunc(ids, func(id command.ID) bool { return id == command.Skip && p.Puzzle.ID == "" })
}

func (p *puzzleScreen) commands(shared) []command.ID { return slices.Concat(p.offered(), pickerKeys) }

func (p *puzzleScreen) handle(s shared, in intent) reply {
	place := func(square rules.Square) reply { return p.step(flow.Asked{Command: command.Place, Square: square}) }
	if r, taken := p.pick(p.Game.Variant(), in, place); taken {
		return r
	}
	switch in.command {
	case command.Hint, command.Retry, command.Skip, command.NextPuzzle:
		return p.step(flow.Asked{Command: in.command})
	case command.Explore:
		return reply{open: newStudy(p.Puzzle.Game)}
	case command.PlayOn:
		return playComputer(s, p.Game, p.Puzzle.Game.Turn())
	}
	return reply{back: in.command == command.LeaveBoard}
}

func (p *puzzleScreen) describe(s shared) view.Screen {
	puzzle, own := p.Puzzle, p.Puzzle.Game.Turn()
	body := view.Play{
		Board: boardOf(p.Game, shownThreats(s, p.Game)), Title: phrase.Source(puzzle) + p.place(), Mark: own, Scroll: p.scroll, Buttons: buttons(p.offered()...),
		Status:  map[practice.Phase]string{practice.Refuted: "Not that", practice.Solved: "Solved"}[p.Phase],
		Players: []view.Player{{Mark: own, Name: cmp.Or(puzzle.Title, phrase.Aim(puzzle))}}, Over: p.Phase == practice.Solved,
	}
	body.Status, body.Board.Cursor = cmp.Or(body.Status, own.String()+" to move"), p.cursor
	message, keys := notable(phrase.Practice(p.Attempt, phrase.On(p.Game.Variant()))), keyHelp(command.LeaveBoard, moveKey, button(command.Place))
	if !body.Over {
		body.Text = []string{puzzle.Text}
	}
	if message.Text == puzzle.Text {
		message = view.Message{Text: firstStep}
	}
	switch first := p.offered()[0]; {
	case p.Phase == practice.Solving:
		body.Board.Ghost, body.Board.Notes = own, append(body.Board.Notes, view.Note{Square: p.Hint, Text: "?"})
	case p.Phase == practice.Refuted:
		body.Board.Notes = numbered(p.Game, p.Ruling.Line)
		fallthrough
	case first == command.NextPuzzle:
		body.Buttons[0].Focused, keys = true, keyHelp(command.LeaveBoard, button(first))
	}
	return view.Screen{Body: body, Message: message, Keys: keys}
}
