package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"tictactoe/internal/phrase"
	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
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
			return exportGame(game, format)
		}),
	}
	player.Choice(cmd.Flags(), &format, "format", "the format, sgf by default", record.Formats())
	return cmd
}

func exportGame(game store.Game, format record.Format) error {
	r := record.Of(game.Round, phrase.Names(game.Opponent))
	text, note, err := record.Write(r, format)
	if err != nil {
		return err
	}

	if note != nil {
		remark(phrase.FileNote(note))
	}
	_, err = fmt.Print(text)
	return err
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
