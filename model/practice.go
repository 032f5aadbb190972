package model

import (
	"cmp"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// practice is the screen of a puzzle, or of a second try at a move of a game.
type practice struct {
	picker
	flow.Practice
	// place says where the puzzle stands among its kind.
	place string
}

func newPractice(puzzle coach.Puzzle, place string) *practice {
	return &practice{picker: newPicker(puzzle.Game), Practice: flow.NewPractice(puzzle), place: place}
}

func (p *practice) shown(shared) reply { return reply{} }

func (p *practice) receive(_ shared, e flow.Event) reply {
	if loaded, ok := e.(flow.PuzzlesLoaded); ok {
		*p = *practiceOf(loaded.Progress, loaded.Progress.Next(p.Puzzle.ID))
		return reply{}
	}
	return p.step(e)
}

func (p *practice) step(e flow.Event) (r reply) {
	hint := p.Hint
	if p.Practice, r.effects = p.Step(e); p.Refusal != nil {
		return warn(phrase.Refusal(p.Refusal, phrase.On(p.Game.Variant())))
	}
	if p.Hint != hint {
		p.cursor = cmp.Or(p.Hint, p.cursor)
	}
	return r
}

// offered returns the commands that have a button, the main one first.
func (p *practice) offered() []command.ID {
	ids := []command.ID{command.Hint, command.Skip, command.LeaveBoard}
	switch {
	case p.Phase == flow.Solved && p.Puzzle.ID == "" && p.Game.Over():
		return []command.ID{command.LeaveBoard}
	case p.Phase == flow.Solved && p.Puzzle.ID == "":
		return []command.ID{command.PlayOn, command.LeaveBoard}
	case p.Phase == flow.Solved:
		return []command.ID{command.NextPuzzle, command.Explore, command.LeaveBoard}
	case p.Phase == flow.Refuted:
		ids = slices.Insert(ids, 0, command.Retry)
	}
	return slices.DeleteFunc(ids, func(id command.ID) bool { return id == command.Skip && p.Puzzle.ID == "" })
}

func (p *practice) commands(shared) []command.ID { return slices.Concat(p.offered(), pickerKeys) }

func (p *practice) handle(s shared, in intent) reply {
	place := func(square rules.Square) reply { return p.step(flow.Asked{Command: command.Place, Square: square}) }
	if r, taken := p.pick(p.Game.Variant(), in, place); taken {
		return r
	}
	switch in.command {
	case command.Hint, command.Retry:
		return p.step(flow.Asked{Command: in.command})
	case command.Skip, command.NextPuzzle:
		return do(flow.StopScreen{}, flow.LoadPuzzles{})
	case command.Explore:
		return reply{open: newStudy(p.Puzzle.Game)}
	case command.PlayOn:
		return playComputer(s, p.Game, p.Puzzle.Game.Turn())
	}
	return reply{back: in.command == command.LeaveBoard}
}

func (p *practice) describe(s shared) view.Screen {
	puzzle, own := p.Puzzle, p.Puzzle.Game.Turn()
	body := view.Play{
		Board: boardOf(p.Game, shownThreats(s, p.Game)), Title: phrase.Source(puzzle) + p.place, Mark: own, Scroll: p.scroll, Buttons: buttons(p.offered()...),
		Status:  map[flow.Phase]string{flow.Refuted: "Not that", flow.Solved: "Solved"}[p.Phase],
		Players: []view.Player{{Mark: own, Name: cmp.Or(puzzle.Title, phrase.Aim(puzzle))}}, Over: p.Phase == flow.Solved,
	}
	body.Status, body.Board.Cursor = cmp.Or(body.Status, own.String()+" to move"), p.cursor
	message, keys := notable(phrase.Practice(p.Practice, phrase.On(p.Game.Variant()))), keyHelp(command.LeaveBoard, moveKey, button(command.Place))
	if !body.Over {
		body.Text = []string{puzzle.Text}
	}
	if message.Text == puzzle.Text {
		message = view.Message{Text: firstStep}
	}
	switch first := p.offered()[0]; {
	case p.Phase == flow.Solving:
		body.Board.Ghost, body.Board.Notes = own, append(body.Board.Notes, view.Note{Square: p.Hint, Text: "?"})
	case p.Phase == flow.Refuted:
		body.Board.Notes = numbered(p.Game, p.Ruling.Line)
		fallthrough
	case first == command.NextPuzzle:
		body.Buttons[0].Focused, keys = true, keyHelp(command.LeaveBoard, button(first))
	}
	return view.Screen{Body: body, Message: message, Keys: keys}
}
