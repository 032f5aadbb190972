package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/player"
	"tictactoe/internal/report"
	"tictactoe/internal/store"
)

func puzzlesCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Learn from lessons, puzzles and your own mistakes",
		Args:  cobra.NoArgs,
	}

	p := &player.Player{Env: os.Environ()}
	p.Face.Register(cmd.Flags())
	p.Look.Register(cmd.Flags())
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		if *wantsJSON {
			return report.PuzzlesJSON(os.Stdout, coach.Puzzles())
		}
		return dir.use(func(saves *store.Store) error {
			p.Parts = flow.Parts{Store: saves, Puzzles: true}
			return play(cmd.Context(), p)
		})
	})
	return cmd
}
