package cli

import (
	"bytes"
	"fmt"

	"github.com/spf13/cobra"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// mostImportBytes bounds a file's size times its number of games, since the whole file is read again for each.
const mostImportBytes = 100 * record.MaxBytes

func importCommand(dir *dataDir) *cobra.Command {
	const summary = "Add the games of some files to History, without counting them in your results"
	var flags fileFlags
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: summary,
		Long:  summary + aboutFiles,
		Args:  cobra.MinimumNArgs(1),
		RunE: running(func(cmd *cobra.Command, paths []string) error {
			return importFiles(cmd, dir, paths, flags.options)
		}),
	}
	flags.register(cmd)
	return cmd
}

func importFiles(cmd *cobra.Command, dir *dataDir, paths []string, options record.Options) error {
	folder, err := dir.path()
	if err != nil {
		return err
	}
	saves := store.Open(store.Config{Dir: folder})
	waiting := func() { remark("waiting for another import to finish") }
	if err := saves.LockImports(cmd.Context(), waiting); err != nil {
		return err
	}

	options.Each = true
	in := importer{saves: saves, options: options, known: map[importKey]bool{}}
	for _, game := range savedGames(cmd, saves) {
		if game.Opponent.Imported {
			in.known[keyOf(game)] = true
		}
	}

	for _, path := range paths {
		in.addFile(path)
	}
	if err := saves.Close(); err != nil {
		return fmt.Errorf("not everything was saved: %w", err)
	}

	fmt.Printf("Imported %s.\n", phrase.Count(in.added, "game"))
	if in.refused > 0 {
		return fmt.Errorf("%d could not be read", in.refused)
	}
	return nil
}

// importer goes on past a game that it cannot read.
type importer struct {
	saves   *store.Store
	options record.Options
	// known has the games that are in History.
	known          map[importKey]bool
	added, refused int
}

// addFile adds the chosen game of a file, or else all its games.
func (in *importer) addFile(path string) {
	content, err := readGameFile(path)
	if err != nil {
		in.refuse(err.Error())
		return
	}

	first, err := record.Read(bytes.NewReader(content), in.options)
	if in.options.Game != 0 || first.Games <= 1 {
		in.addGame(path, first, err)
		return
	}
	if first.Games > mostImportBytes/len(content) {
		in.refuse(fmt.Sprintf("%s: %d games are too many at once; split the file, or choose one with --game",
			path, first.Games))
		return
	}

	in.addGame(path+", game 1", first, err)
	options := in.options
	for options.Game = 2; options.Game <= first.Games; options.Game++ {
		r, err := record.Read(bytes.NewReader(content), options)
		in.addGame(fmt.Sprintf("%s, game %d", path, options.Game), r, err)
	}
}

// addGame takes the outcome of reading a game, and saves the game if it is new. Remarks begin with its place.
func (in *importer) addGame(place string, r record.Record, err error) {
	game := store.NewImported(r.Round(), phrase.FileNames(r))
	if err == nil && in.known[keyOf(game)] {
		remark(place + ": it is in History already")
		return
	}

	for _, note := range phrase.FileNotes(r, phrase.FromFile) {
		remark(place + ": " + note)
	}
	if err != nil {
		in.refuse(place + ": " + phrase.FileError(err, phrase.FromFile))
		return
	}

	for _, name := range game.Opponent.Friends {
		if len(name) > store.MaxNameBytes {
			remark(fmt.Sprintf("%s: the name that begins %.24q is cut to %d bytes", place, name, store.MaxNameBytes))
		}
	}

	in.saves.Save(game)
	in.known[keyOf(game)] = true
	in.added++
}

// importKey is alike for two imports of the same moves by the same players.
type importKey struct {
	game  rules.Game
	names match.BySeat[string]
}

// keyOf takes the names as they are stored, since a saved game may have a long one whole or cut.
func keyOf(game store.Game) importKey {
	return importKey{game: game.Game, names: store.StoredNames(game.Opponent.Friends)}
}

func (in *importer) refuse(reason string) {
	in.refused++
	remark(reason)
}
