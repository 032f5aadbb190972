package model

import (
	"slices"
	"strings"
	"unicode"

	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// lastColumnLetter names the last column of the widest board.
const lastColumnLetter = 'a' + rules.MaxSide - 1

// namesColumn reports whether a key is the letter of one of a board's columns.
func namesColumn(v rules.Variant, key string) bool {
	return len(key) == 1 && key[0] >= 'a' && int(key[0]-'a') < v.Columns()
}

var (
	placeKeys  = []command.ID{command.Place, command.TypeSquare}
	pickerKeys = slices.Concat(arrows, placeKeys)
)

// squarePicker is the part of a screen that chooses a square: by the cursor, a click or its name.
type squarePicker struct {
	scrolling
	cursor rules.Square
}

// newSquarePicker starts on the last move, or else in the centre.
func newSquarePicker(game rules.Game) squarePicker {
	if game.Len() == 0 {
		return squarePicker{cursor: game.Variant().Center()}
	}
	return squarePicker{cursor: game.Last()}
}

// pick takes an intent if it is about squares, and gives place the one that is chosen.
func (p *squarePicker) pick(
	app appState, v rules.Variant, in intent, place func(rules.Square) reply,
) (_ reply, taken bool) {
	switch in.command {
	case command.Place:
		return place(p.cursor), true

	case command.Click:
		p.moveTo(v, in.target.Square) // an arrow at the edge of a board that scrolls has one too
		if in.target.Part != view.OnSquare {
			return reply{}, true
		}
		return place(in.target.Square), true

	case command.TypeSquare, command.Type, command.Paste:
		return askForSquare(v, in), true

	case command.Submit:
		typed, err := parseTypedSquare(in.text)
		if err != nil {
			return warn(phrase.Sentence(err)), true
		}
		square := app.preferences.numbering.Convert(v, typed)
		p.moveTo(v, square)
		return place(square), true
	}
	return reply{}, p.move(v, in)
}

// move takes an intent that only moves the cursor or scrolls, and reports whether it is one.
func (p *squarePicker) move(v rules.Variant, in intent) bool {
	const linesPerPage = 4
	step := in.command.Step()

	switch in.command {
	case command.Up, command.Down:
		p.moveToRow(v, p.cursor.Row+step)
	case command.Left, command.Right:
		p.moveTo(v, rules.Square{Row: p.cursor.Row, Column: p.cursor.Column + step})
	case command.PageUp, command.PageDown:
		p.scroll.Moves -= linesPerPage * step
	case command.WheelUp, command.WheelDown:
		p.turnWheel(v, in)
	default:
		return false
	}
	return true
}

// turnWheel scrolls the move list if the pointer is on it. Elsewhere it scrolls the
// board, by taking the cursor to the nearest row out of view.
func (p *squarePicker) turnWheel(v rules.Variant, in intent) {
	switch {
	case in.target.Part == view.OnMoves:
		p.scroll.Moves -= in.command.Step()
	case in.command == command.WheelUp:
		p.moveToRow(v, p.scroll.First.Row-1)
	default:
		p.moveToRow(v, p.scroll.Last.Row+1)
	}
}

func (p *squarePicker) moveToRow(v rules.Variant, row int) {
	p.moveTo(v, rules.Square{Row: row, Column: p.cursor.Column})
}

// moveTo takes the cursor to a square, unless that is off the board.
func (p *squarePicker) moveTo(v rules.Variant, square rules.Square) {
	if v.Contains(square) {
		p.cursor = square
	}
}

// askForSquare opens the prompt on whatever was typed or pasted, so that the Enter
// which follows is never taken for a move at the cursor.
func askForSquare(v rules.Variant, in intent) reply {
	const maxLength = 32

	text := in.text
	pastLastColumn := len(text) == 1 && text[0] > lastColumnLetter && text[0] <= 'z'
	if pastLastColumn {
		return warn("That key does nothing now. Help lists the keys.")
	}
	if startsWith(text, unicode.IsDigit) {
		text = in.letterBefore + text // h moves the cursor, but h8 is a square
	}

	if v.IsClassic() {
		return askFor("Square (row and column):", text, maxLength)
	}
	return askFor("Square (h8, or row and column):", text, maxLength)
}

// parseTypedSquare reads the text of the prompt, which is not empty.
func parseTypedSquare(text string) (rules.Square, error) {
	square, err := rules.ParseSquare(text)
	if err == nil {
		return square, nil
	}

	// A letter that only moved the cursor may stand before a row and a column.
	rest := text[1:]
	if unicode.IsLetter(rune(text[0])) && !strings.ContainsFunc(rest, unicode.IsLetter) {
		return rules.ParseSquare(rest)
	}
	return square, err
}
