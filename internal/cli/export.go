package cli

import (
	"github.com/spf13/cobra"

	"tictactoe/internal/player"
	"tictactoe/internal/record"
)

func exportCommand(dir *dataDir) *cobra.Command {
	format := record.SGF
	cmd := &cobra.Command{
		Use:               "export [ID]",
		Short:             "Write a saved game, the latest by default, to standard output",
		Example:           "  tictactoe export --format sgf > game.sgf",
		Args:              cobra.MaximumNArgs(1),
		ValidArgsFunction: completeGameID(dir),
		RunE: running(func(cmd *cobra.Command, args []string) error {
			saves, err := dir.read()
			if err != nil {
				return err
			}
			game, err := findGame(cmd, saves, args)
			if err != nil {
				return err
			}
			return printer(false).Export(game, format)
		}),
	}
	player.Choice(cmd.Flags(), &format, "format", "the format, sgf by default", record.Formats())
	return cmd
}

// completeGameID lets the shell complete a command's one argument with the IDs of the saved games.
func completeGameID(dir *dataDir) cobra.CompletionFunc {
	return func(cmd *cobra.Command, args []string, _ string) ([]string, cobra.ShellCompDirective) {
		saves, err := dir.read()
		if err != nil || len(args) > 0 {
			return nil, cobra.ShellCompDirectiveNoFileComp
		}

		games, _ := saves.Games(cmd.Context()) // a shell has nowhere to show a warning
		var ids []string
		for _, game := range games {
			ids = append(ids, string(game.ID))
		}
		return ids, cobra.ShellCompDirectiveNoFileComp
	}
}
