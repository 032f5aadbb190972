package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/report"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func exportCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{
		Use:               "export [ID]",
		Short:             "Write a saved game, the latest by default, to standard output",
		Example:           "  tictactoe export --review > game.sgf",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGameID(dir),
	}

	request := report.Export{Format: record.SGF}
	var look player.Look
	player.Choice(cmd.Flags(), &request.Format, "format", "the format, sgf by default", record.Formats())
	cmd.Flags().BoolVar(&request.Review, "review", false, "add verdicts as comments, and better moves as variations")
	look.RegisterNumbering(cmd.Flags())

	cmd.PreRunE = func(*cobra.Command, []string) error { return request.Check() }
	cmd.RunE = running(func(cmd *cobra.Command, args []string) error {
		if _, err := dir.path(); err != nil {
			return err
		}
		return dir.use(func(saves *store.Store) error {
			game, err := findGame(cmd, saves, args)
			if err != nil {
				return err
			}

			numbering := look.NumberingOr(rules.FromTop)
			r, err := request.Record(cmd.Context(), shelfOf(saves), ownEngines(), game, numbering)
			if err != nil {
				return err
			}
			return printer(false, numbering).Export(r, request.Format)
		})
	})
	return cmd
}

// completeGameID lets the shell complete a command's one argument with the IDs of the saved games.
func completeGameID(dir *dataDir) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		saves, err := dir.read()
		if err != nil || len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}

		games, _ := saves.List(cmd.Context()) // a shell has nowhere to show a warning
		var ids []string
		for _, game := range games {
			ids = append(ids, string(game.ID))
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
}
