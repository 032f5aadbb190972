package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"

	"github.com/spf13/cobra"

	"tictactoe/internal/library"
	"tictactoe/internal/phrase"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
)

// mostGamesInAFile is twice what real games could fill a file with. Each takes a block of the disk.
const mostGamesInAFile = 500_000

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

	// Ctrl+C ends the import after the game in hand. A second ends even a wait for input.
	ctx, stop := signal.NotifyContext(cmd.Context(), endSignals()...)
	defer stop()
	context.AfterFunc(ctx, stop)

	in := importer{
		games:   library.NewImport(saves, savedGames(cmd, saves)),
		options: options,
		bar:     newProgressBar(os.Stderr),
	}
	for i, path := range paths {
		progress := func(ofFile float64) float64 { return (float64(i) + ofFile) / float64(len(paths)) }
		if !in.addFile(ctx, path, progress) {
			break
		}
	}

	writeErr := in.games.Finish()
	if !in.interrupted {
		saves.List(ctx) // which makes the index, so that History opens at once
	}
	writeErr = errors.Join(writeErr, saves.Close())
	in.bar.clear()
	return in.report(writeErr)
}

// importer goes on past a game that it cannot read, and says nothing until the end.
type importer struct {
	games   *library.Import
	options record.Options
	bar     *progressBar
	summary importSummary
	added   int

	interrupted bool
}

// addFile adds the chosen game of a file, or else all its games. It reports whether the import can go on.
func (in *importer) addFile(ctx context.Context, path string, progress func(ofFile float64) float64) bool {
	file, err := openGameFile(path)
	if err != nil {
		in.summary.refuse(err.Error())
		return true
	}
	defer func() { _ = file.Close() }()

	lastGame := 0
	for entry := range record.Each(file, in.options) {
		if ctx.Err() != nil {
			in.interrupted = true
			return false
		}

		if entry.Number == 0 && lastGame > 0 {
			entry.Err = fmt.Errorf("%w; nothing after game %d was read", entry.Err, lastGame)
		}
		lastGame = entry.Number

		if entry.Number > mostGamesInAFile && in.options.Game == 0 {
			in.summary.refuse(fmt.Sprintf("%s: only %d games were read; split it", path, mostGamesInAFile))
			break
		}
		if !in.addGame(place{path: path, game: entry.Number, ofSeveral: entry.OfSeveral}, entry) {
			return false
		}
		in.bar.show(progress(entry.Progress), in.added)
	}
	return true
}

func (in *importer) addGame(at place, entry record.Entry) bool {
	if entry.Err != nil {
		in.summary.refuse(at.String() + ": " + phrase.FileError(store.Cause(entry.Err), phrase.FromFile))
		in.summary.addNotes(at, phrase.FileNotes(entry.Record, phrase.FromFile))
		return true
	}

	game := phrase.GameOf(entry.Record)
	switch in.games.Add(game, entry.Tree()) {
	case library.Added:
		in.added++
		in.summary.addNotes(at, importNotes(entry.Record, game))
	case library.Repeated:
		in.summary.addNotes(at, []string{"it is in History already"})
	case library.Annotated:
		in.summary.addNotes(at, []string{"it is in History already, and has gained the file's notes"})
	case library.RepeatedTooOften:
		in.summary.addNotes(at, []string{"it has come several times, so this time its notes are left out"})
	case library.Failed:
		return false
	}
	return true
}

// report prints the errors, then the notes, and then the count.
func (in *importer) report(writeErr error) error {
	for _, line := range in.summary.lines() {
		remark(line)
	}
	if writeErr != nil {
		return fmt.Errorf("not everything was saved, so run it again: %w", writeErr)
	}

	fmt.Printf("Imported %s.\n", phrase.Count(in.added, "game"))
	if in.interrupted {
		return errors.New("interrupted; run it again for the rest")
	}
	if in.summary.refused > 0 {
		return fmt.Errorf("%d of the games or files could not be read", in.summary.refused)
	}
	return nil
}
