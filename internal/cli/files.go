package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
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

const aboutFiles = ".\nFILE is SGF, Piskvork .psq, PlayOK text, RenjuNet XML, or a list of moves such as h8 i9.\n- is standard input."

// fileFlags is how to read a file.
type fileFlags struct {
	size    player.Size
	options record.Options
}

func (f *fileFlags) register(cmd *cobra.Command) {
	cmd.Flags().Var(&f.size, "size", "the board of a file that gives none (default 15)")
	player.Rules(cmd.Flags(), &f.options.Rules, "the rules to judge by, whatever the file says")
	cmd.Flags().IntVar(&f.options.Game, "game", 0, "read game `N` of a file that holds several")
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if f.options.Size = f.size.Variant; f.options.Game < 1 && cmd.Flags().Changed("game") {
			return errors.New("--game counts from 1")
		}
		return nil
	}
}

// content returns as much of a file as a reader would take, and a byte more.
func content(path string) ([]byte, error) {
	file, err := os.Stdin, error(nil)
	if path != "-" {
		if file, err = os.Open(path); err != nil {
			return nil, err
		}
		defer func() { _ = file.Close() }()
	}
	return io.ReadAll(io.LimitReader(file, record.MaxBytes+1))
}

// read reads a file's game, and passes its notes on.
func (f *fileFlags) read(path string) (r record.Record, err error) {
	text, err := content(path)
	if err == nil {
		r, err = record.Read(bytes.NewReader(text), f.options)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", path, store.Cause(err))
	}
	for _, note := range r.Notes {
		remark(note)
	}
	return r, nil
}

// fileCommand makes a command that does something with the game in a file.
func fileCommand(use, short string, work func(record.Record) error) *cobra.Command {
	var flags fileFlags
	cmd := &cobra.Command{
		Use: use + " FILE", Short: short, Long: short + aboutFiles,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return errors.New("name one file, or - for standard input")
			}
			return nil
		},
		RunE: running(func(_ *cobra.Command, args []string) error {
			r, err := flags.read(args[0])
			if err != nil {
				return err
			}
			return work(r)
		}),
	}
	flags.register(cmd)
	return cmd
}

func showCommand() *cobra.Command {
	var wantsJSON *bool
	cmd := fileCommand("show", "Print the final board and result of a game file", func(r record.Record) error {
		if *wantsJSON {
			return printJSON(r.JSON())
		}
		result := "Unfinished"
		if r.Game.Over() {
			result = phrase.Status(r.Round())
		}
		switch {
		case r.Game.Outcome().Foul() != rules.NoFoul:
			result += fmt.Sprintf(" (O made %s, which is forbidden)", r.Game.Outcome().Foul())
		case r.Resigned != rules.None:
			result += fmt.Sprintf(" (the file records that %s resigned)", r.Resigned)
		case r.Forfeited != rules.None:
			result += fmt.Sprintf(" (the file records that %s lost on time or by forfeit)", r.Forfeited)
		case r.Drawn:
			result += " (the file records a draw)"
		}
		_, err := fmt.Printf("%s, %s\n\n%s\n%s\n", phrase.Title(r.Game.Variant()), phrase.Count(r.Game.Len(), "move"), plain.Grid(r.Game), result)
		return err
	})
	wantsJSON = jsonFlag(cmd)
	return cmd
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
