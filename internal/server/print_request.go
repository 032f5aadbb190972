package server

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/spf13/pflag"

	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/report"
	"tictactoe/internal/store"
)

// printout is something that a session prints in place of playing. It is the name of its flag.
type printout string

const (
	historyPrintout printout = "history"
	statsPrintout   printout = "stats"
	exportPrintout  printout = "export"
	reviewPrintout  printout = "review"
	ladderPrintout  printout = "ladder"
	// puzzlesPrintout is asked for by --json with any flag for puzzles.
	puzzlesPrintout printout = "puzzles"
)

// latestID is the value of an --export that is not joined to an ID by an equals sign.
const latestID = "latest"

// printRequest is the arguments that ask for a printout.
type printRequest struct {
	// printouts has one at most, once the request is complete.
	printouts []printout
	json      bool
	search    string

	// id is of the game to export, and may be latestID.
	id     store.ID
	export report.Export
	// wordsBeforeExport counts the words that are no flags, and came too early to be an ID.
	wordsBeforeExport int
}

func (r *printRequest) wanted() bool { return len(r.printouts) > 0 }

func (r *printRequest) printout() printout { return r.printouts[0] }

func (r *printRequest) register(flags *pflag.FlagSet) {
	r.registerPrintout(flags, historyPrintout, "list your saved games, newest first")
	r.registerPrintout(flags, statsPrintout, "count your wins, losses, draws and streaks")
	r.registerPrintout(flags, reviewPrintout, "print a review of your latest game; with --export, add it to the file")
	r.registerPrintout(flags, ladderPrintout, "list the ratings on this server, best first")
	flags.BoolVar(&r.json, "json", false, "print JSON in place of a table or a review")
	flags.StringVar(&r.search, "search", "", "with --history, "+report.AboutSearch)

	const aboutExport = "write your saved game with this `ID`, the latest by default"
	flags.Func(string(exportPrintout), aboutExport, func(id string) error {
		r.ask(exportPrintout)
		r.id = store.ID(id)
		r.wordsBeforeExport = flags.NArg()
		return nil
	})
	flags.Lookup(string(exportPrintout)).NoOptDefVal = latestID

	r.export.Format = record.SGF
	player.Choice(flags, &r.export.Format, "format", "the format of --export, sgf by default", record.Formats())
}

func (r *printRequest) registerPrintout(flags *pflag.FlagSet, p printout, usage string) {
	flags.BoolFunc(string(p), usage, func(value string) error {
		wanted, err := strconv.ParseBool(value)
		if wanted {
			r.ask(p)
		}
		return err
	})
}

func (r *printRequest) ask(p printout) {
	if !slices.Contains(r.printouts, p) {
		r.printouts = append(r.printouts, p)
	}
}

// complete follows the parsing of the flags. It takes an ID from the other words,
// and refuses what does not go together.
func (r *printRequest) complete(flags *pflag.FlagSet, words []string) error {
	if slices.Contains(r.printouts, exportPrintout) && slices.Contains(r.printouts, reviewPrintout) {
		r.printouts = slices.DeleteFunc(r.printouts, func(p printout) bool { return p == reviewPrintout })
		r.export.Review = true
	}

	if err := r.checkForm(flags); err != nil {
		return err
	}
	if !r.wanted() {
		return nil
	}

	if err := r.checkNoGame(flags); err != nil {
		return err
	}
	return r.takeWords(words)
}

// checkForm refuses two printouts, and a way of printing that has nothing to print.
func (r *printRequest) checkForm(flags *pflag.FlagSet) error {
	exports := slices.Contains(r.printouts, exportPrintout)

	switch {
	case len(r.printouts) > 1:
		return fmt.Errorf("choose one of --%s and --%s", r.printouts[0], r.printouts[1])
	case flags.Changed("format") && !exports:
		return errors.New("--format goes with --export")
	case flags.Changed("search") && !slices.Contains(r.printouts, historyPrintout):
		return errors.New("--search goes with --history")
	case r.json && exports:
		return errors.New("--export takes --format, not --json")
	case r.json && !r.wanted():
		return errors.New("--json goes with a flag that prints, such as --history or --stats")
	}
	return r.export.Check()
}

// checkNoGame refuses the flags that start a game. Those for its look do no harm.
func (r *printRequest) checkNoGame(flags *pflag.FlagSet) error {
	if r.printout() == reviewPrintout { // a release has let these pass
		return nil
	}

	gameFlags := []string{"size", "opening", "clock", "vs", "second", "seed", "resume", "lobby", "analyse"}
	if r.printout() != puzzlesPrintout {
		gameFlags = append(gameFlags, "rules", "puzzles", "daily", "idea", "classic")
	}
	for _, name := range gameFlags {
		if flags.Changed(name) {
			return fmt.Errorf("--%s only prints, so it takes no --%s", r.printout(), name)
		}
	}
	return nil
}

// takeWords reads the words that are no flags. One after --export is an ID, and any other would be a room.
func (r *printRequest) takeWords(words []string) error {
	switch {
	case len(words) == 0:
		return nil
	case r.printout() != exportPrintout || r.wordsBeforeExport > 0:
		return fmt.Errorf("leave the room out for --%s", r.printout())
	case len(words) > 1 || r.id != latestID:
		return errors.New("--export takes one ID")
	}

	r.id = store.ID(words[0])
	return nil
}
