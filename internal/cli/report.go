package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/report"
	"tictactoe/internal/store"
)

func historyCommand(dir *dataDir) *cobra.Command {
	return reportCommand(dir, "history", "List saved games, newest first", report.Printer.History)
}

func statsCommand(dir *dataDir) *cobra.Command {
	return reportCommand(dir, "stats", "Count wins, losses, draws and streaks", report.Printer.Stats)
}

// gamesReport prints something about all the saved games.
type gamesReport func(report.Printer, []store.Game) error

func reportCommand(dir *dataDir, name, short string, printReport gamesReport) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs}
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		saves, err := dir.read()
		if err != nil {
			return err
		}
		return printReport(printer(*wantsJSON), savedGames(cmd, saves))
	})
	return cmd
}

func jsonFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("json", false, "print JSON")
}

// printer prints to the standard streams.
func printer(asJSON bool) report.Printer {
	return report.Printer{Out: os.Stdout, Notes: os.Stderr, JSON: asJSON}
}
