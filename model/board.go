package model

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// picker is the part of a screen that chooses a square: by the cursor, a click or its name.
type picker struct {
	scrolling
	cursor rules.Square
}

func newPicker(game rules.Game) picker {
	return picker{cursor: cmp.Or(game.Last(), game.Variant().Center())}
}

var pickerKeys = append(slices.Clip(arrows), command.Place, command.TypeSquare)

var moveKey = view.Button{Key: "←↑↓→", Label: "move"}

// pick takes an intent if it is about squares, and gives place the one that is chosen.
func (p *picker) pick(v rules.Variant, in intent, place func(rules.Square) reply) (_ reply, taken bool) {
	const movesPage = 4
	to, step := p.cursor, in.command.Step()
	switch in.command {
	case command.Up, command.Down:
		to.Row += step
	case command.Left, command.Right:
		to.Column += step
	case command.Click:
		to = in.target.Square // or an arrow at the edge of a board that scrolls
	case command.WheelUp, command.WheelDown:
		if to.Row = map[int]int{-1: p.scroll.First.Row, 1: p.scroll.Last.Row}[step] + step; in.target.Part == view.OnMoves {
			to, p.scroll.Moves = p.cursor, p.scroll.Moves-step
		}
	case command.PageUp, command.PageDown:
		p.scroll.Moves -= movesPage * step
	case command.TypeSquare, command.Type, command.Paste:
		return askForSquare(v, in), true
	case command.Submit:
		var err error
		if to, err = typedSquare(in.text); err != nil {
			return warn(phrase.Sentence(err)), true
		}
	case command.Place:
	default:
		return reply{}, false
	}
	if v.Contains(to) {
		p.cursor = to
	}
	if in.command == command.Place || in.command == command.Submit || in.command == command.Click && in.target.Part == view.OnSquare {
		return place(to), true
	}
	return reply{}, true
}

// askForSquare opens the prompt on whatever was typed or pasted, so that the Enter
// which follows is never taken for a move at the cursor.
func askForSquare(v rules.Variant, in intent) reply {
	const limit = 32
	if len(in.text) == 1 && in.text > "t" && in.text <= "z" {
		return warn("That key does nothing now. Help lists the keys.")
	}
	label := "Square (h8, or row and column):"
	if v.IsClassic() {
		label = "Square (row and column):"
	}
	if strings.IndexFunc(in.text, unicode.IsDigit) == 0 {
		in.text = in.after + in.text // h moves the cursor, but h8 is a square
	}
	return askFor(label, in.text, limit)
}

func typedSquare(text string) (rules.Square, error) {
	square, err := rules.ParseSquare(text)
	// A letter that only moved the cursor may stand before a row and a column.
	if err != nil && unicode.IsLetter(rune(text[0])) && strings.IndexFunc(text[1:], unicode.IsLetter) < 0 {
		return rules.ParseSquare(text[1:])
	}
	return square, err
}

// boardOf describes a game with its forbidden squares and the given threats.
func boardOf(game rules.Game, threats []coach.Threat) view.Board {
	board := view.Board{Game: game}
	for _, square := range game.Forbidden() {
		board.Notes = append(board.Notes, view.Note{Square: square, Text: "/", Mark: rules.O, Quiet: true})
	}
	for _, t := range threats {
		board.Threats = append(board.Threats, t.Marks...)
		for _, square := range t.Answers {
			board.Notes = append(board.Notes, view.Note{Square: square, Text: "*", Mark: t.Mark, Quiet: true})
		}
	}
	return board
}
