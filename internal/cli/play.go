package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"tictactoe/internal/player"
	"tictactoe/internal/store"
)

func playCommand(dir *dataDir) *cobra.Command {
	p := player.Player{Env: os.Environ()}
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Noughts and crosses, and five in a row, in the terminal",
		Example: `  tictactoe                  choose a game on screen
  tictactoe --size 3         classic noughts and crosses
  tictactoe --size 12x20     five in a row on 12 rows and 20 columns
  tictactoe --vs hard        play the computer
  tictactoe --size 15 --rules renju --opening swap2 --clock 5+3
  tictactoe puzzles          lessons and puzzles
  tictactoe --resume         go on with the latest unfinished game
  tictactoe --plain          play line by line
  tictactoe serve            let friends join by ssh`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return p.Check() },
		RunE: running(func(cmd *cobra.Command, _ []string) error {
			return dir.use(func(saves *store.Store) error {
				p.Parts.Store = saves
				if p.Resume {
					savedGames(cmd, saves) // names the files that cannot be read
				}
				return play(cmd.Context(), &p)
			})
		}),
	}
	p.Game.Register(cmd.Flags())
	p.Look.Register(cmd.Flags())
	return cmd
}

func play(ctx context.Context, p *player.Player) error {
	if err := p.Prepare(ctx); err != nil {
		return err
	}
	if !p.Plain && isTerminal(os.Stdin) && canDraw() {
		return playScreen(p)
	}
	lines := player.Lines{In: os.Stdin, Out: os.Stdout, Echo: !isTerminal(os.Stdin), CanClear: isTerminal(os.Stdout)}
	if (lines.Echo || !lines.CanClear) && !p.Parts.Puzzles {
		p.Parts.Store = store.Open(store.Config{}) // a script has no part in the player's history or settings
	}
	// Ctrl+C must not cut a save short.
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	err := p.PlayLines(ctx, lines)
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}
