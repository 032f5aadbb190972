package model

import (
	"strconv"

	"tictactoe/rules"
	"tictactoe/view"
)

// ghostsOf numbers a line only in pictures, since a square of text cannot have both a number and a sign.
func ghostsOf(app appState, line []rules.Square, mark rules.Mark) []view.Note {
	if !app.hasPictures {
		return nil
	}
	return numberLine(app, line, mark)
}

// numberLine numbers the squares of a line of play that begins with the given mark.
func numberLine(app appState, line []rules.Square, mark rules.Mark) []view.Note {
	// In text, letters follow 9, since a dense board has one column for each square.
	const decimal, withLetters = 10, 36

	base := decimal
	if !app.hasPictures {
		base = withLetters
		line = line[:min(len(line), withLetters-1)]
	}

	var notes []view.Note
	for i, square := range line {
		number := strconv.FormatInt(int64(i+1), base)
		notes = append(notes, view.Note{Square: square, Text: number, Mark: mark})
		mark = mark.Opponent()
	}
	return notes
}
