package phrase

import (
	"strings"

	"tictactoe/internal/record"
)

// Origin is how a game's text reached the program.
type Origin uint8

// The origins. Only a file is named on a command line, where flags can guide its reading.
const (
	FromFile Origin = iota
	FromPaste
)

// FileNotes words what was assumed or left out in reading a game.
func FileNotes(r record.Record, origin Origin) []string {
	var notes []string
	for _, note := range r.Notes {
		if origin == FromPaste {
			note, _, _ = strings.Cut(note, "; --")
		}
		notes = append(notes, note)
	}
	return notes
}

// FileError words why a game could not be read.
func FileError(err error, _ Origin) string { return err.Error() }
