package report

import (
	"io"

	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// Export writes a game as a file, with a note of anything that the format cannot hold.
func (p Printer) Export(game store.Game, format record.Format) error {
	r := record.Of(game.Round, phrase.Names(game.Opponent))
	text, note, err := record.Write(r, format)
	if err != nil {
		return err
	}

	if note != nil {
		Remark(p.Notes, phrase.FileNote(note))
	}
	_, err = io.WriteString(p.Out, text)
	return err
}
