package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/report"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func showCommand() *cobra.Command {
	var wantsJSON *bool
	cmd := fileCommand("show", "Print the final board and result of a game file", func(r record.Record) error {
		if *wantsJSON {
			return report.GameJSON(os.Stdout, r)
		}
		return printFinalBoard(r)
	})
	wantsJSON = jsonFlag(cmd)
	return cmd
}

func printFinalBoard(r record.Record) error {
	title := phrase.Title(r.Game.Variant())
	moves := phrase.Count(r.Game.Len(), "move")

	result := "Unfinished"
	if r.Game.Over() {
		result = phrase.Status(r.Round())
	}
	if reason := unseenEnding(r); reason != "" {
		result += " (" + reason + ")"
	}

	_, err := fmt.Printf("%s, %s\n\n%s\n%s\n", title, moves, plain.Grid(r.Game), result)
	return err
}

// unseenEnding says how a game ended, if no line on its board shows that.
func unseenEnding(r record.Record) string {
	foul := r.Game.Outcome().Foul()
	switch {
	case foul != rules.NoFoul:
		return fmt.Sprintf("O made %s, which is forbidden", foul)
	case r.Resigned != rules.None:
		return fmt.Sprintf("the file records that %s resigned", r.Resigned)
	case r.Forfeited != rules.None:
		return fmt.Sprintf("the file records that %s lost on time or by forfeit", r.Forfeited)
	case r.Drawn:
		return "the file records a draw"
	default:
		return ""
	}
}

func replayCommand(dir *dataDir) *cobra.Command {
	p := player.Player{Env: os.Environ()}
	cmd := fileCommand("replay", "Review a game file on the full screen", func(r record.Record) error {
		if !canDraw() { // keys come from the terminal even if the file came by standard input
			return errors.New("replay needs a terminal; tictactoe show and tictactoe review print a game")
		}
		return dir.use(func(saves *store.Store) error {
			p.Parts = flow.Parts{Replay: &r, Store: saves}
			return playScreen(&p)
		})
	})
	p.Look.Register(cmd.Flags())
	return cmd
}
