package cli

import (
	"fmt"
	"os"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"tictactoe/internal/store"
)

// report is something to print about all the saved games.
type report struct {
	name  string
	short string
	// table returns rows of cells, the headings first.
	table     func([]store.Game) [][]string
	printJSON func([]store.Game) error
}

// command returns the command that prints the report.
func (r report) command(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{Use: r.name, Short: r.short, Args: cobra.NoArgs}
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		saves, err := dir.read()
		if err != nil {
			return err
		}

		games := savedGames(cmd, saves)
		if *wantsJSON {
			return r.printJSON(games)
		}
		if len(games) == 0 {
			_, err := fmt.Println("No games yet.")
			return err
		}
		return printTable(r.table(games))
	})
	return cmd
}

func printTable(rows [][]string) error {
	const gap = 2
	table := tabwriter.NewWriter(os.Stdout, 0, 0, gap, ' ', 0)
	for _, cells := range rows {
		if _, err := fmt.Fprintln(table, strings.Join(cells, "\t")); err != nil {
			return err
		}
	}
	return table.Flush()
}
