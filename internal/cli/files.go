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
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// fileCommand makes a command that does something with the game in a file.
func fileCommand(use, short string, work func(record.Record) error) *cobra.Command {
	var size player.Size
	var game int
	cmd := &cobra.Command{
		Use:   use + " FILE",
		Short: short,
		Long:  short + ".\nFILE is SGF, Piskvork .psq or a list of moves such as h8 i9; - is standard input.",
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file, or - for standard input")
			}
			if game < 1 {
				return errors.New("--game counts from 1")
			}
			return nil
		},
		RunE: running(func(_ *cobra.Command, args []string) error {
			r, err := readRecord(args[0], record.Options{Size: size.Variant, Game: game})
			if err != nil {
				return fmt.Errorf("%s: %w", args[0], store.Cause(err))
			}
			for _, note := range r.Notes {
				remark(note)
			}
			return work(r)
		}),
	}
	cmd.Flags().Var(&size, "size", "the board of a file that gives none (default 15)")
	cmd.Flags().IntVar(&game, "game", 1, "read game `N` of a file that holds several")
	return cmd
}

func readRecord(path string, how record.Options) (record.Record, error) {
	if path == "-" {
		return record.Read(os.Stdin, how)
	}
	file, err := os.Open(path)
	if err != nil {
		return record.Record{}, err
	}
	defer func() { _ = file.Close() }()
	return record.Read(file, how)
}

func showCommand() *cobra.Command {
	var wantsJSON *bool
	cmd := fileCommand("show", "Print the final board and result of a game file", func(r record.Record) error {
		if *wantsJSON {
			return printJSON(recordJSON(r))
		}
		result := "Unfinished"
		if r.Game.Over() {
			result = phrase.Status(r.Round())
		}
		if r.Resigned != rules.None {
			result += fmt.Sprintf(" (the file records that %s resigned)", r.Resigned)
		} else if r.Forfeited != rules.None {
			result += fmt.Sprintf(" (the file records that %s lost on time or by forfeit)", r.Forfeited)
		}
		_, err := fmt.Printf("%s, %s\n\n%s\n%s\n", phrase.Title(r.Game.Variant()), phrase.Count(r.Game.Len(), "move"), plain.Grid(r.Game), result)
		return err
	})
	wantsJSON = jsonFlag(cmd)
	return cmd
}

func replayCommand(dir *dataDir) *cobra.Command {
	p := player.Player{Env: os.Environ()}
	cmd := fileCommand("replay", "Step through a game file on the full screen", func(r record.Record) error {
		if !canDraw() { // keys come from the terminal even if the file came by standard input
			return errors.New("replay needs a terminal; tictactoe show prints a game")
		}
		return dir.use(func(saves *store.Store) error {
			p.Parts = flow.Parts{Replay: &r, Store: saves}
			return playScreen(&p)
		})
	})
	p.Look.Register(cmd.Flags())
	return cmd
}
