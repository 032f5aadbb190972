package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/engine"
	"tictactoe/internal/options"
	"tictactoe/internal/plain"
	"tictactoe/internal/terminal"
	"tictactoe/model"
)

type playFlags struct {
	options.Game
	options.Look
}

func playCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Noughts and crosses, and five in a row, in the terminal",
		Example: `  tictactoe                  choose a game on screen
  tictactoe --size 3         classic noughts and crosses
  tictactoe --size 12x20     five in a row on 12 rows and 20 columns
  tictactoe --vs hard        play the computer
  tictactoe --plain          play line by line`,
		Args: cobra.NoArgs,
		RunE: running(func(cmd *cobra.Command, _ []string) error {
			if flags.Plain || !canDraw() {
				return flags.playLines(cmd)
			}
			return playScreen(flags.Look, model.Config{Variant: flags.Size.Variant, Opponent: flags.Opponent(), Second: flags.Second})
		}),
	}
	flags.Game.Register(cmd.Flags())
	flags.Look.Register(cmd.Flags())
	return cmd
}

func (f *playFlags) playLines(cmd *cobra.Command) error {
	console := plain.Console{
		In:    os.Stdin,
		Out:   os.Stdout,
		Clear: !f.NoClear && isTerminal(os.Stdout) && !terminal.Env(os.Environ()).Dumb(),
		Echo:  !isTerminal(os.Stdin),
	}
	table := &plain.Local{State: f.LineMatch(), Opponent: f.Opponent(), Engines: engine.NewPool(1)}
	return plain.Play(cmd.Context(), console, table)
}
