package cli

import (
	"os"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/internal/flow"
	"tictactoe/internal/learn"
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
	p.RegisterForPuzzles(cmd.Flags())
	p.Look.Register(cmd.Flags())

	var puzzles player.Puzzles
	puzzles.Register(cmd.Flags())
	wantsJSON := jsonFlag(cmd)

	cmd.PreRunE = func(*cobra.Command, []string) error { return puzzles.Check() }
	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		if *wantsJSON {
			return report.PuzzlesJSON(os.Stdout, puzzles.List(learn.DayOf(time.Now()), p.RuleSet()))
		}
		return dir.use(func(saves *store.Store) error {
			p.Parts = flow.Parts{Store: saves, Puzzles: true, Course: puzzles.Course(p.RuleSet())}
			return play(cmd.Context(), p)
		})
	})
	return cmd
}
