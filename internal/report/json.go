package report

import (
	"encoding/json"
	"io"

	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// jsonOutput is all that --json prints. The fields of these types are a promise:
// docs/formats.md lists them.
type jsonOutput interface {
	record.JSON | []savedGameJSON | statsJSON | reviewJSON | analysisJSON | []puzzleJSON
}

func printJSON[T jsonOutput](out io.Writer, value T) error {
	return json.NewEncoder(out).Encode(value)
}

// GameJSON prints a file's game.
func GameJSON(out io.Writer, r record.Record) error { return printJSON(out, r.JSON()) }

// gameJSON returns a saved game as tictactoe show prints a file's, without the players' names.
func gameJSON(game store.Game) record.JSON {
	var noNames [2]string
	r := record.Of(game.Round, noNames)
	r.Tags = game.Tags
	return r.JSON()
}
