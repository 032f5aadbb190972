package cli

import (
	"encoding/json"
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// jsonOutput is all that --json prints. The fields of these types are a promise:
// docs/formats.md lists them.
type jsonOutput interface {
	record.JSON | []savedGameJSON | statsJSON | reviewJSON | []puzzleJSON
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print JSON")
}

func printJSON[T jsonOutput](value T) error {
	return json.NewEncoder(os.Stdout).Encode(value)
}

// gameJSON returns a saved game as tictactoe show prints a file's, without the players' names.
func gameJSON(game store.Game) record.JSON {
	var noNames [2]string
	return record.Of(game.Round, noNames).JSON()
}
