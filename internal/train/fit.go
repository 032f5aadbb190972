package main

import (
	"encoding/binary"
	"errors"
	"fmt"
	"log"
	"math"
	"os"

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
)

var bothRoles = [roles]engine.Role{engine.Mover, engine.Waiter}

type fitOptions struct {
	folder     string
	out        string
	epochs     float64
	orderSteps int
}

func newFitCommand() *cobra.Command {
	var options fitOptions
	command := &cobra.Command{
		Use:   "fit --games FOLDER --out FILE",
		Short: "Fit the evaluation and the order of moves to a folder of games",
		Long: "Fit makes new weights, for the evaluation and the order of moves, from a folder of games.\n" +
			"It starts from nothing, and needs about 1.6 million positions to match the built-in weights.",
		Example: "  go run ./internal/train fit --games /tmp/games --out internal/engine/weights.bin",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return fit(options, newProgress(command.OutOrStdout()))
		},
	}

	flags := command.Flags()
	flags.StringVar(&options.folder, "games", "", "the `folder` that the play command has filled")
	flags.StringVar(&options.out, "out", "", "the `file` to write the weights to")
	flags.Float64Var(&options.epochs, "epochs", 13, "passes over the positions, for the evaluation")
	flags.IntVar(&options.orderSteps, "order-steps", 800, "steps of descent, for the order of moves")
	return command
}

func (o fitOptions) check() error {
	const mostEpochs = 10_000
	sensibleEpochs := o.epochs > 0 && o.epochs <= mostEpochs
	switch {
	case o.folder == "":
		return errors.New("say which folder the games are in, with --games")
	case !sensibleEpochs:
		return fmt.Errorf("--epochs must be more than 0, and at most %d", mostEpochs)
	case o.orderSteps <= 0:
		return errors.New("--order-steps must be at least 1")
	}
	return checkOut(o.out)
}

func fit(options fitOptions, progress *log.Logger) error {
	if err := options.check(); err != nil {
		return err
	}
	games, err := readGames(options.folder, progress)
	if err != nil {
		return err
	}

	examples := examplesOf(games)
	progress.Printf("Read %d positions and %d choices.", len(examples.positions), len(examples.choices))
	if len(examples.positions) < heldBackOneIn || len(examples.choices) == 0 {
		return errors.New("that is too few to fit to: play more games")
	}

	weights := new(engine.Weights)
	fitNetwork(examples.positions, options.epochs, progress).export(weights)
	fitOrdering(examples.choices, options.orderSteps, progress).export(weights)

	content, err := binary.Append(nil, binary.LittleEndian, weights)
	if err != nil {
		return err
	}
	if err := os.WriteFile(options.out, content, 0o600); err != nil {
		return err
	}
	progress.Printf("Wrote %s.", options.out)
	return nil
}

// quantize returns the nearest weight to a number, on a scale where unit is 1.0.
func quantize(x float32, unit float64) int16 {
	nearest := math.Round(float64(x) * unit)
	return int16(max(min(nearest, math.MaxInt16), math.MinInt16))
}
