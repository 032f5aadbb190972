package cli

import (
	"cmp"
	"context"
	"errors"
	"os"
	"time"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/player"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

const analyseExamples = `  tictactoe analyse --rules renju        an empty board
  tictactoe analyse game.sgf             a game, with its variations
  tictactoe analyse --time 5s game.sgf   print the best lines of its last position`

// usualAnalysisTime is for printing without --time.
const usualAnalysisTime = 5 * time.Second

// leastAnalysisNodes is enough for a first depth.
const leastAnalysisNodes = 20_000

// analyser is the flags of the analyse command.
type analyser struct {
	fileFlags
	face     player.Face
	duration time.Duration
	json     *bool
}

func analyseCommand(dir *dataDir) *cobra.Command {
	const short = "Study a game or a position with the engine: a file's, a saved one, or an empty board"
	cmd := &cobra.Command{
		Use:     "analyse [FILE|ID]",
		Aliases: []string{"analyze"},
		Short:   short,
		Long:    short + aboutFiles,
		Example: analyseExamples,
		Args:    cobra.MaximumNArgs(1),
	}

	a := &analyser{json: jsonFlag(cmd)}
	a.register(cmd)
	a.look.RegisterScreen(cmd.Flags())
	a.face.Register(cmd.Flags())
	cmd.Flags().DurationVar(&a.duration, "time", 0, "print the best lines after this `TIME`, as 5s or 2m")

	checkFile := cmd.PreRunE
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if cmd.Flags().Changed("time") && a.duration <= 0 {
			return errors.New("--time must be more than 0, as 5s or 2m")
		}
		return checkFile(cmd, args)
	}
	cmd.RunE = running(func(cmd *cobra.Command, args []string) error {
		return dir.use(func(saves *store.Store) error { return a.run(cmd.Context(), dir, saves, args) })
	})
	return cmd
}

func (a *analyser) run(ctx context.Context, dir *dataDir, saves *store.Store, args []string) error {
	p := &player.Player{Game: player.Game{Face: a.face}, Look: a.look, Env: os.Environ()}

	// Keys come from the terminal even if the file came by standard input, but lines cannot.
	fromInput := len(args) > 0 && args[0] == "-"
	onScreen := !a.face.Plain && canDraw() && (fromInput || isTerminal(os.Stdin))
	prints := a.duration > 0 || *a.json || (fromInput && !onScreen)
	typedByAPerson := onScreen || isTerminal(os.Stdin)
	if typedByAPerson && !prints {
		a.followSetting(saves)
	}

	parts, err := a.open(saves, args)
	if err != nil {
		return err
	}
	p.Parts = parts

	switch {
	case prints:
		return a.print(ctx, lastPosition(parts, a.options.Numbering))
	case onScreen:
		connectInviter(p, usualInviter(), dir) // Esc leads to the first screen
		return playScreen(p)
	}
	p.Numbering = &a.options.Numbering
	return playLines(ctx, p)
}

// open returns the parts that open on the game which the arguments name.
func (a *analyser) open(saves *store.Store, args []string) (flow.Parts, error) {
	if len(args) == 0 {
		variant := a.size.Or(rules.Standard()).WithRules(*cmp.Or(a.options.Rules, new(rules.Freestyle)))
		return flow.Parts{Store: saves, Study: new(store.NewAnalysis(rules.New(variant)))}, nil
	}

	file, saved, err := a.fileOrSaved(saves, args[0])
	return flow.Parts{Store: saves, Replay: file, Study: saved}, err
}

// lastPosition returns the end of the game, or of an analysis board's main line.
func lastPosition(parts flow.Parts, numbering rules.Numbering) rules.Game {
	if parts.Replay != nil {
		return parts.Replay.Game
	}

	game := parts.Study.Under(numbering)
	if !game.Analysis {
		return game.Game
	}
	tree, _ := parts.Store.Study(game) // one that cannot be read is empty
	return tree.End(game.Game)
}

func (a *analyser) print(ctx context.Context, position rules.Game) error {
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(a.duration, usualAnalysisTime))
	defer cancel()

	var lines []coach.Assessment
	if !position.Over() {
		engines := ownEngines()
		lines, _ = engines.Analyse(ctx, new(coach.Analyst), coach.Inquiry{Position: position}) // none is withheld here

		// However short the time, there is a line.
		if len(lines) == 0 {
			least := coach.Inquiry{Position: position, Nodes: leastAnalysisNodes}
			lines, _ = engines.Analyse(context.WithoutCancel(ctx), new(coach.Analyst), least)
		}
	}
	return printer(*a.json, a.options.Numbering).Analysis(position, lines)
}
