package cli

import (
	"bytes"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"tictactoe/internal/phrase"
	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

func exportCommand(dir *dataDir) *cobra.Command {
	format := record.SGF
	cmd := &cobra.Command{
		Use:     "export [ID]",
		Short:   "Write a saved game, the latest by default, to standard output",
		Example: "  tictactoe export --format sgf > game.sgf",
		Args:    cobra.MaximumNArgs(1),
		RunE: running(func(cmd *cobra.Command, args []string) error {
			saves, err := dir.read()
			if err != nil {
				return err
			}
			game, err := findGame(cmd, saves, args)
			if err != nil {
				return err
			}
			text, note, err := record.Write(record.Of(game.Round, phrase.Names(game.Opponent)), format)
			if err != nil {
				return err
			}
			if note != "" {
				remark(note)
			}
			_, err = fmt.Print(text)
			return err
		}),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, _ string) (ids []string, _ cobra.ShellCompDirective) {
			if saves, err := dir.read(); err == nil && len(args) == 0 {
				games, _ := saves.Games(cmd.Context())
				for _, g := range games {
					ids = append(ids, string(g.ID))
				}
			}
			return ids, cobra.ShellCompDirectiveNoFileComp
		},
	}
	player.Choice(cmd.Flags(), &format, "format", "the format, sgf by default", record.Formats())
	return cmd
}

func importCommand(dir *dataDir) *cobra.Command {
	const short = "Add the games of some files to History, without counting them in your results"
	var flags fileFlags
	cmd := &cobra.Command{
		Use: "import FILE...", Short: short, Long: short + aboutFiles, Args: cobra.MinimumNArgs(1),
		RunE: running(func(cmd *cobra.Command, paths []string) error {
			path, err := dir.path()
			if err != nil {
				return err
			}
			saves := store.Open(store.Config{Dir: path})
			in := importer{saves: saves, known: savedGames(cmd, saves)}
			for _, path := range paths {
				in.file(path, flags.options)
			}
			if err := saves.Close(); err != nil {
				return fmt.Errorf("not everything was saved: %w", err)
			}
			if fmt.Printf("Imported %s.\n", phrase.Count(in.added, "game")); in.refused > 0 {
				return fmt.Errorf("%d could not be read", in.refused)
			}
			return nil
		}),
	}
	flags.register(cmd)
	return cmd
}

// importer goes on past a game that it cannot read.
type importer struct {
	saves          *store.Store
	known          []store.Game
	added, refused int
}

func (in *importer) file(path string, options record.Options) {
	text, err := content(path)
	if err != nil {
		in.refused++
		remark(fmt.Sprintf("%s: %v", path, store.Cause(err)))
		return
	}
	for n, last := max(options.Game, 1), max(options.Game, 1); n <= last; n++ {
		r, err := record.Read(bytes.NewReader(text), record.Options{Size: options.Size, Rules: options.Rules, Game: n, Each: true})
		place := path
		if options.Game == 0 && r.Games > 1 {
			last, place = r.Games, fmt.Sprintf("%s, game %d", path, n)
		}
		if mostWork := 100 * record.MaxBytes; last*len(text) > mostWork { // the whole file is read again for each game
			in.refused++
			remark(fmt.Sprintf("%s: %d games are too many at once; split the file, or choose one with --game", path, last))
			return
		}
		game := store.NewImported(r.Round(), phrase.FileNames(r))
		switch {
		case err != nil:
			in.refused, r.Notes = in.refused+1, []string{err.Error()}
		case slices.ContainsFunc(in.known, func(g store.Game) bool { return g.Opponent == game.Opponent && g.Game == game.Game }):
			r.Notes = []string{"it is in History already"}
		default:
			in.saves.Save(game)
			in.added, in.known = in.added+1, append(in.known, game)
		}
		for _, note := range r.Notes {
			remark(place + ": " + note)
		}
	}
}
