package main

import (
	"context"
	"fmt"
	"log"
	"math/rand/v2"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

type composeOptions struct {
	out      string
	seed     uint64
	maxGames uint64
	relabel  bool
}

func newComposeCommand() *cobra.Command {
	var options composeOptions
	command := &cobra.Command{
		Use:   "compose --out FILE",
		Short: "Add puzzles from games that the levels play",
		Long: "Compose adds puzzles to a file, until it has enough of each kind. It can be stopped at any time.\n" +
			"A position is kept only if both the engine and a separate plain solver prove it.",
		Example: "  go run ./internal/train compose --out internal/coach/puzzles.tsv",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return compose(command.Context(), options, newProgress(command.OutOrStdout()))
		},
	}

	flags := command.Flags()
	flags.StringVar(&options.out, "out", "", "the `file` to add the puzzles to")
	flags.Uint64Var(&options.seed, "seed", 1, "chooses the games")
	flags.Uint64Var(&options.maxGames, "max-games", 0, "stop after this many games, even if puzzles are still wanted")
	flags.BoolVar(&options.relabel, "relabel", false, "add nothing, but work out each puzzle's theme and rating again")
	return command
}

func compose(ctx context.Context, options composeOptions, progress *log.Logger) error {
	if err := checkOut(options.out); err != nil {
		return err
	}

	file := puzzleFile(options.out)
	puzzles, err := file.read()
	if err != nil {
		return err
	}

	if options.relabel {
		return relabel(ctx, file, puzzles, progress)
	}
	return newComposer(puzzles).addTo(ctx, file, options, progress)
}

// relabel writes a file's puzzles again, with the themes and ratings that they would be given now.
func relabel(ctx context.Context, file puzzleFile, puzzles []coach.Puzzle, progress *log.Logger) error {
	c := newComposer(nil)
	for i := range puzzles {
		puzzle := &puzzles[i]
		theme, ok := c.themeOf(ctx, *puzzle)
		if !ok {
			return fmt.Errorf("the solution of %s does not play through to a five", puzzle.ID)
		}
		puzzle.Theme = theme
		puzzle.Rating = c.measure(ctx, *puzzle).rating()
	}

	if err := file.replace(puzzles); err != nil {
		return err
	}
	progress.Printf("Relabelled %d puzzles in %s.", len(puzzles), file)
	return nil
}

// addTo plays games, and adds their puzzles to a file until no more are wanted.
func (c *composer) addTo(ctx context.Context, file puzzleFile, options composeOptions, progress *log.Logger) error {
	random := rand.New(rand.NewPCG(options.seed, 1))

	for number := uint64(1); c.wanted.total() > 0; number++ {
		if options.maxGames > 0 && number > options.maxGames {
			break
		}

		game, err := playLevel(ctx, c.pool, c.wanted.drawRuleSet(random), random)
		if err != nil {
			return err
		}

		for puzzle := range c.puzzlesIn(ctx, game) {
			if err := file.add(puzzle); err != nil {
				return err
			}
			progress.Printf("Game %d gave %s, %s; %d more wanted.", number, puzzle.ID, puzzle.Theme, c.wanted.total())
		}
	}
	return nil
}

// playLevel has one of the levels 2 to 6 play itself, until the game ends or the board is too full for a puzzle.
func playLevel(ctx context.Context, pool *coach.Pool, set rules.RuleSet, random *rand.Rand) (rules.Game, error) {
	// The weak levels leave the slips that make easy puzzles, and the strong ones the close fights that make defences.
	levels := coach.Levels()[1:6]
	opponent := coach.Opponent{Level: levels[random.IntN(len(levels))], Seed: random.Uint64()}

	terms := match.Terms{Variant: rules.Standard().WithRules(set)}
	state := match.State{Round: terms.Begin(0)}

	for !state.Over() && state.Game.Len() < tooManyMarks {
		next, err := state.Apply(match.Both, pool.Act(ctx, state.Round, opponent))
		if err != nil {
			return rules.Game{}, fmt.Errorf("level %s, after %v: %w", opponent.Level, state.Game.Moves(), err)
		}
		state = next
	}
	return state.Game, nil
}
