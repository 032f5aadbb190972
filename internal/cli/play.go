package cli

import (
	"errors"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"tictactoe/internal/engine"
	"tictactoe/internal/options"
	"tictactoe/internal/plain"
	"tictactoe/internal/store"
	"tictactoe/internal/wiring"
	"tictactoe/model"
)

type playFlags struct {
	options.Game
	options.Look
}

func playCommand(dir *dataDir) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:   "tictactoe",
		Short: "Noughts and crosses, and five in a row, in the terminal",
		Example: `  tictactoe                  choose a game on screen
  tictactoe --size 3         classic noughts and crosses
  tictactoe --size 12x20     five in a row on 12 rows and 20 columns
  tictactoe --vs hard        play the computer
  tictactoe --resume         go on with the latest unfinished game
  tictactoe --plain          play line by line
  tictactoe serve            let friends join by ssh`,
		Args:    cobra.NoArgs,
		PreRunE: func(*cobra.Command, []string) error { return flags.Check() },
		RunE: running(func(cmd *cobra.Command, _ []string) error {
			return dir.use(func(saves *store.Store) error { return flags.play(cmd, saves) })
		}),
	}
	flags.Game.Register(cmd.Flags())
	flags.Look.Register(cmd.Flags())
	return cmd
}

func (f *playFlags) play(cmd *cobra.Command, saves *store.Store) error {
	var resumed *store.Game
	if f.Resume {
		game, err := saves.ResumeLatest(savedGames(cmd, saves))
		if err != nil {
			return err
		}
		resumed = &game
	}
	if !f.Plain && isTerminal(os.Stdin) && canDraw() {
		return playScreen(f.Look, model.Config{
			Variant: f.Size.Variant,
			Parts:   wiring.Parts{Opponent: f.Opponent(), Second: f.Second, Store: saves, Resumed: resumed},
		})
	}

	console := plain.Console{In: os.Stdin, Out: os.Stdout, Clear: !f.NoClear && canDraw(), Echo: !isTerminal(os.Stdin)}
	if !isTerminal(os.Stdin) || !isTerminal(os.Stdout) {
		saves = nil // a script's games are not the player's history
	}
	// Ctrl+C must not cut a save short.
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	err := plain.Play(ctx, console, plain.NewLocal(f.LineGame(resumed), engine.NewPool(1), saves))
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}
