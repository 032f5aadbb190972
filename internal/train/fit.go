package main

import (
	"errors"
	"fmt"
	"log"
	"sync"

	"github.com/spf13/cobra"

	"tictactoe/internal/engine"
)

// The sizes of the engine's weights.
const (
	rowCount    = len(engine.Weights{}.Rows)
	roles       = len(engine.Weights{}.Rows[0])
	lanes       = len(engine.Weights{}.Bias[0])
	situations  = len(engine.Weights{}.Bias)
	hiddenUnits = len(engine.Weights{}.Output)

	classCount    = len(engine.Weights{}.Priority)
	dangerLevels  = len(engine.Weights{}.ThreatPair)
	threatSlots   = len(engine.Weights{}.ThreatPair[0])
	nearnessSlots = len(engine.Weights{}.Nearness)

	policyRowCount = len(engine.Weights{}.Policy)
	policyLanes    = len(engine.Weights{}.PolicyOutput)
)

var bothRoles = [roles]engine.Role{engine.Mover, engine.Waiter}

type fitOptions struct {
	folder       string
	from         string
	out          string
	epochs       float64
	policyEpochs float64
}

func newFitCommand() *cobra.Command {
	var options fitOptions
	command := &cobra.Command{
		Use:   "fit --games FOLDER --out FILE",
		Short: "Fit the evaluation and the order of moves to a folder of games",
		Long: "Fit makes new weights, for the evaluation and the order of moves, from a folder of games.\n" +
			"It goes on from the weights that --from names, or else starts from nothing.",
		Example: "  go run ./internal/train fit --games /tmp/games --from old.bin --out new.bin",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return fit(options, newProgress(command.OutOrStdout()))
		},
	}

	flags := command.Flags()
	flags.StringVar(&options.folder, "games", "", "the `folder` that the play command has filled")
	flags.StringVar(&options.from, "from", "", "the `file` of the weights to start from")
	flags.StringVar(&options.out, "out", "", "the `file` to write the weights to")
	flags.Float64Var(&options.epochs, "epochs", 8, "passes over the games, for the evaluation")
	flags.Float64Var(&options.policyEpochs, "policy-epochs", 3, "passes over the games, for the order of moves")
	return command
}

func (o fitOptions) check() error {
	const mostEpochs = 10_000
	isSensible := func(epochs float64) bool { return epochs > 0 && epochs <= mostEpochs }
	switch {
	case o.folder == "":
		return errors.New("say which folder the games are in, with --games")
	case !isSensible(o.epochs):
		return fmt.Errorf("--epochs must be more than 0, and at most %d", mostEpochs)
	case !isSensible(o.policyEpochs):
		return fmt.Errorf("--policy-epochs must be more than 0, and at most %d", mostEpochs)
	}
	return checkOut(o.out)
}

func fit(options fitOptions, progress *log.Logger) error {
	if err := options.check(); err != nil {
		return err
	}
	var start *engine.Weights
	if options.from != "" {
		start = new(engine.Weights)
		if err := readWeights(options.from, start); err != nil {
			return err
		}
	}
	games, err := readGames(options.folder, progress)
	if err != nil {
		return err
	}

	f := fitter{examples: examplesOf(games), start: start, progress: progress}
	choices := countChoices(f.fitted)
	progress.Printf("Read %d games, with %d choices to fit to.", len(games), choices)
	if choices == 0 {
		return errors.New("that is too few to fit to: play more games")
	}

	// The two write to different fields of the weights.
	weights := new(engine.Weights)
	var both sync.WaitGroup
	both.Go(func() { f.fitEvaluation(weights, options.epochs) })
	both.Go(func() { f.fitOrderOfMoves(weights, stepsFor(options.policyEpochs, choices)) })
	both.Wait()

	if err := writeWeights(options.out, weights); err != nil {
		return err
	}
	progress.Printf("Wrote %s.", options.out)
	return nil
}

// fitter fits each part of the weights, and says how well it fits.
type fitter struct {
	examples
	// start is nil for a fit from nothing.
	start    *engine.Weights
	progress *log.Logger
}

// sample returns as many of the fitted games as are held back.
func (f fitter) sample() []playedGame { return f.fitted[:len(f.heldBack)] }

func (f fitter) fitEvaluation(w *engine.Weights, epochs float64) {
	positions := positionsIn(f.fitted)
	n := fitNetwork(positions, stepsFor(epochs, len(positions)), f.start)
	n.export(w)

	f.progress.Printf("Evaluation: mean squared error %.5f where fitted, %.5f where held back.",
		n.meanSquaredError(positionsIn(f.sample())), n.meanSquaredError(positionsIn(f.heldBack)))
}

func (f fitter) fitOrderOfMoves(w *engine.Weights, steps int) {
	// The first priorities are few, and settle soon.
	const mostOrderingSteps = 1000
	o := fitOrdering(f.fitted, min(steps, mostOrderingSteps), f.start)
	o.export(w)
	f.reportChooser("First priorities", o)

	p := fitPolicy(o, f.fitted, steps, f.start)
	p.export(w)
	f.reportChooser("Policy", p)
}

func (f fitter) reportChooser(name string, c chooser) {
	f.progress.Printf("%s: cross-entropy %.4f where fitted, %.4f where held back.",
		name, crossEntropy(c, f.sample()), crossEntropy(c, f.heldBack))
}
