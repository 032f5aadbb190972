package cli

import (
	"context"
	"errors"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"tictactoe/internal/player"
	"tictactoe/internal/server"
	"tictactoe/internal/store"
)

const playExamples = `  tictactoe                  choose a game on screen
  tictactoe --size 3         classic noughts and crosses
  tictactoe --size 12x20     five in a row on 12 rows and 20 columns
  tictactoe --vs hard        play the computer
  tictactoe --size 15 --rules renju --opening swap2 --clock 5+3
  tictactoe puzzles          lessons and puzzles
  tictactoe puzzles --daily  the puzzle of the day
  tictactoe analyse          study a game or a position
  tictactoe --resume         go on with the latest unfinished game
  tictactoe --plain          play line by line
  tictactoe invite           play a friend on another machine
  tictactoe serve            host games for many, by ssh`

func playCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "tictactoe",
		Short:   "Noughts and crosses, and five in a row, in the terminal",
		Example: playExamples,
		Args:    cobra.NoArgs,
	}

	p := &player.Player{Env: os.Environ()}
	p.Game.Register(cmd.Flags())
	p.Look.Register(cmd.Flags())

	// These are for the first screen's invitations. The help of invite explains them.
	inviter := newInviter(cmd)
	cobra.CheckErr(cmd.Flags().MarkHidden(listenFlag))
	cobra.CheckErr(cmd.Flags().MarkHidden(publicAddressFlag))

	runPlayer(cmd, p, inviter, dir, play)
	return cmd
}

// playFunc plays for a player whose flags are checked and whose store is open.
type playFunc func(context.Context, *player.Player) error

// runPlayer makes a command one that plays.
func runPlayer(cmd *cobra.Command, p *player.Player, inviter *server.Inviter, dir *dataDir, play playFunc) {
	cmd.PreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := checkAddresses(cmd.Flags(), inviter); err != nil {
			return err
		}
		return p.Check()
	}

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		return dir.use(func(saves *store.Store) error {
			if p.Resume {
				savedGames(cmd, saves) // only to name the files that cannot be read
			}
			p.Parts.Store = saves
			connectInviter(p, inviter, dir)
			return play(cmd.Context(), p)
		})
	})
}

// play uses the full screen if it can, unless line mode was asked for.
func play(ctx context.Context, p *player.Player) error {
	if err := p.Prepare(ctx); err != nil {
		return withHowToInviteAgain(err)
	}

	if wantsScreen(p) {
		return playScreen(p)
	}
	return playLines(ctx, p)
}

func wantsScreen(p *player.Player) bool { return !p.Plain && isTerminal(os.Stdin) && canDraw() }

func playLines(ctx context.Context, p *player.Player) error {
	pipedIn := !isTerminal(os.Stdin)
	pipedOut := !isTerminal(os.Stdout)
	lines := player.Lines{In: os.Stdin, Out: os.Stdout, Echo: pipedIn, CanClear: !pipedOut}
	if pipedIn || pipedOut {
		lines.Typist = player.Script
	}

	// Ctrl+C must not cut a save short.
	ctx, stop := signal.NotifyContext(ctx, endSignals()...)
	defer stop()
	if lines.Typist == player.Person {
		lines.In = readInForeground(ctx, os.Stdin)
	}

	err := p.PlayLines(ctx, lines)
	if ctx.Err() != nil {
		return errors.New("interrupted")
	}
	return err
}
