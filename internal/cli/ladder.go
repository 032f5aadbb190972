package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"tictactoe/internal/ladder"
	"tictactoe/rules"
)

func ladderCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{Use: "ladder", Short: "List the ratings on your server, best first", Args: cobra.NoArgs}
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(*cobra.Command, []string) error {
		path, err := dir.path()
		if err != nil {
			return err
		}

		players, problems := ladder.Read(path)
		if players.Len() == 0 && len(problems) > 0 {
			return errors.Join(problems...) // it must not pass for an empty ladder
		}
		for _, problem := range problems {
			remark(problem.Error())
		}
		return printer(*wantsJSON, rules.FromTop).Ladder(players)
	})
	return cmd
}
