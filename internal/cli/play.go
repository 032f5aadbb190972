package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/match"
	"tictactoe/internal/plain"
	"tictactoe/internal/terminal"
	"tictactoe/model"
	"tictactoe/rules"
)

type playFlags struct {
	look           lookFlags
	size           sizeFlag
	plain, noClear bool
}

func playCommand() *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Noughts and crosses, and five in a row, in the terminal",
		Example: `  tictactoe                  choose a game on screen
  tictactoe --size 3         classic noughts and crosses
  tictactoe --size 12x20     five in a row on 12 rows and 20 columns
  tictactoe --plain          play line by line`,
		Args: cobra.NoArgs,
		RunE: running(func(cmd *cobra.Command, _ []string) error {
			if flags.plain || !canDraw() {
				return flags.playLines(cmd)
			}
			return flags.look.run(model.Config{Variant: flags.size.variant})
		}),
	}
	flags.size.register(cmd, "3 for classic, 5 to 20 for five in a row, or ROWSxCOLUMNS; skips the size screen")
	flags.look.register(cmd)
	cmd.Flags().BoolVar(&flags.plain, "plain", false, "play line by line; classic unless --size is given")
	cmd.Flags().BoolVar(&flags.noClear, "no-clear", false, "in line mode, do not clear the screen each round")
	return cmd
}

func (f *playFlags) playLines(cmd *cobra.Command) error {
	console := plain.Console{
		In:    os.Stdin,
		Out:   os.Stdout,
		Clear: !f.noClear && isTerminal(os.Stdout) && !terminal.Env(os.Environ()).Dumb(),
		Echo:  !isTerminal(os.Stdin),
	}
	table := &plain.Local{State: match.New(rules.New(f.size.or(rules.Classic())), match.Host)}
	return plain.Play(cmd.Context(), console, table)
}
