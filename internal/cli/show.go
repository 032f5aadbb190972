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

// fileCommand returns a command that takes one game file.
func fileCommand(name, summary string, flags *fileFlags) *cobra.Command {
	cmd := &cobra.Command{Use: name + " FILE", Short: summary, Long: summary + aboutFiles, Args: oneFile}
	flags.register(cmd)
	return cmd
}

func showCommand() *cobra.Command {
	var flags fileFlags
	cmd := fileCommand("show", "Print the final board and result of a game file", &flags)
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(_ *cobra.Command, args []string) error {
		r, err := flags.read(args[0])
		if err != nil {
			return err
		}
		if *wantsJSON {
			return report.GameJSON(os.Stdout, r)
		}
		return printFinalBoard(r, flags.options.Numbering)
	})
	return cmd
}

func printFinalBoard(r record.Record, numbering rules.Numbering) error {
	title := phrase.Title(r.Game.Variant())
	moves := phrase.Count(r.Game.Len(), "move")

	result := "Unfinished"
	if r.Game.Over() {
		result = phrase.Status(r.Round())
	}
	if reason := unseenEnding(r); reason != "" {
		result += " (" + reason + ")"
	}

	_, err := fmt.Printf("%s, %s\n\n%s\n%s\n", title, moves, plain.Grid(r.Game, numbering), result)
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
	case r.Recorded != "" && record.Result(r.Game) != string(r.Recorded):
		return "the file records " + phrase.WinOrDraw(r.Recorded.Winner())
	default:
		return ""
	}
}

func replayCommand(dir *dataDir) *cobra.Command {
	var flags fileFlags
	cmd := fileCommand("replay", "Review a game file on the full screen", &flags)
	flags.look.RegisterScreen(cmd.Flags())

	cmd.RunE = running(func(_ *cobra.Command, args []string) error {
		return dir.use(func(saves *store.Store) error {
			flags.followSetting(saves)
			r, err := flags.read(args[0])
			if err != nil {
				return err
			}
			if !canDraw() { // keys come from the terminal even if the file came by standard input
				return errors.New("replay needs a terminal; tictactoe show and tictactoe review print a game")
			}

			p := &player.Player{Look: flags.look, Env: os.Environ(), Parts: flow.Parts{Replay: &r, Store: saves}}
			connectInviter(p, usualInviter(), dir) // Esc leads to the first screen
			return playScreen(p)
		})
	})
	return cmd
}
