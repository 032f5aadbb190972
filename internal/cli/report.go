package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/report"
	"tictactoe/rules"
)

func historyCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{Use: "history", Short: "List saved games, newest first", Args: cobra.NoArgs}
	wantsJSON := jsonFlag(cmd)
	search := cmd.Flags().String("search", "", report.AboutSearch)

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		saves, err := dir.read()
		if err != nil {
			return err
		}
		return printer(*wantsJSON, rules.FromTop).History(saves, savedGames(cmd, saves), *search)
	})
	return cmd
}

func statsCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{Use: "stats", Short: "Count wins, losses, draws and streaks", Args: cobra.NoArgs}
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		saves, err := dir.read()
		if err != nil {
			return err
		}
		return printer(*wantsJSON, rules.FromTop).Stats(savedGames(cmd, saves))
	})
	return cmd
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print JSON")
}

// printer prints to the standard streams.
func printer(asJSON bool, numbering rules.Numbering) report.Printer {
	return report.Printer{Out: os.Stdout, Notes: os.Stderr, JSON: asJSON, Numbering: numbering}
}
