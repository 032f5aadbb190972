package record

import "tictactoe/rules"

// Format names a way to write a game.
type Format string

// The formats.
const (
	SGF  Format = "sgf"
	PSQ  Format = "psq"
	List Format = "txt"
)

// Formats lists the formats.
func Formats() []Format { return []Format{SGF, PSQ, List} }

// Write returns a record as the text of a file, and a note if the format cannot
// hold all of the game.
func Write(r Record, format Format) (text, note string) {
	switch format {
	case PSQ:
		if r.Resigned != rules.None || r.Forfeited != rules.None {
			note = "psq cannot hold a game that ended off the board, so it will read as unfinished; sgf and txt can"
		}
		return writePSQ(r), note
	case List:
		return writeList(r), ""
	default:
		return writeSGF(r), ""
	}
}
