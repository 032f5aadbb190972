package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

type composeOptions struct {
	out      string
	seed     uint64
	maxGames uint64
}

func newComposeCommand() *cobra.Command {
	var options composeOptions
	command := &cobra.Command{
		Use:   "compose --out FILE",
		Short: "Find puzzles in games between the middle levels",
		Long: "Compose finds puzzles in games between the middle levels, in a few minutes.\n" +
			"A position is kept only if both the engine and a separate plain solver prove it.",
		Example: "  go run ./internal/train compose --out internal/coach/puzzles.tsv",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return compose(command.Context(), options, newProgress(command.OutOrStdout()))
		},
	}

	flags := command.Flags()
	flags.StringVar(&options.out, "out", "", "the `file` to write the puzzles to")
	flags.Uint64Var(&options.seed, "seed", 1, "chooses which levels meet in each game")
	flags.Uint64Var(&options.maxGames, "max-games", 0, "stop after this many games, even if puzzles are still wanted")
	return command
}

func compose(ctx context.Context, options composeOptions, progress *log.Logger) error {
	if err := checkOut(options.out); err != nil {
		return err
	}

	puzzles, err := findPuzzles(ctx, options, progress)
	if err != nil {
		return err
	}
	slices.SortStableFunc(puzzles, byDifficulty)

	if err := os.WriteFile(options.out, []byte(puzzleTable(puzzles)), 0o600); err != nil {
		return err
	}
	progress.Printf("Wrote %d puzzles to %s.", len(puzzles), options.out)
	return nil
}

// findPuzzles takes at most one puzzle from each game, until no more are wanted.
func findPuzzles(ctx context.Context, options composeOptions, progress *log.Logger) ([]coach.Puzzle, error) {
	c := newComposer()
	random := rand.New(rand.NewPCG(options.seed, 1))

	var puzzles []coach.Puzzle
	for number := uint64(0); c.wanted.total() > 0; number++ {
		if options.maxGames > 0 && number == options.maxGames {
			break
		}

		levels := [2]coach.Level{middleLevel(random), middleLevel(random)}
		game, err := playLevels(ctx, c.pool, levels, number)
		if err != nil {
			return nil, err
		}

		puzzle, found := c.firstPuzzle(ctx, game)
		if !found {
			continue
		}
		puzzles = append(puzzles, puzzle)
		c.wanted.take(puzzle.WinIn)
		progress.Printf("Game %d gave %s; %d more wanted.", number+1, puzzle.ID, c.wanted.total())
	}
	return puzzles, nil
}

// middleLevel draws one of the levels 3 to 6.
func middleLevel(random *rand.Rand) coach.Level {
	middle := coach.Levels()[2:6]
	return middle[random.IntN(len(middle))]
}

// playLevels has two levels, by seat, play a game. The seed also says who opens.
func playLevels(ctx context.Context, pool *coach.Pool, levels [2]coach.Level, seed uint64) (rules.Game, error) {
	terms := match.Terms{Variant: rules.Standard()}
	state := match.State{Round: terms.Begin(match.Seat(seed % 2))}
	for !state.Over() {
		opponent := coach.Opponent{Level: levels[state.Actor()], Seed: seed}
		next, err := state.Apply(match.Both, pool.Act(ctx, state.Round, opponent))
		if err != nil {
			return rules.Game{}, fmt.Errorf("level %s, after %v: %w", opponent.Level, state.Game.Moves(), err)
		}
		state = next
	}
	return state.Game, nil
}

// byDifficulty puts shorter wins first. Among equals, a fuller board is harder to read.
func byDifficulty(a, b coach.Puzzle) int {
	return cmp.Or(
		cmp.Compare(comparableWin(a), comparableWin(b)),
		cmp.Compare(a.Game.Len(), b.Game.Len()),
	)
}

// comparableWin returns the length of a win that is about as hard as a puzzle.
func comparableWin(p coach.Puzzle) int {
	if p.Goal == coach.Win {
		return p.WinIn
	}
	// A defence is about as hard as the win that it stops. This spreads them among the wins in 3, 4 and 5.
	const easiest, lengths = 3, 3
	return easiest + p.Game.Len()%lengths
}

// puzzleTable returns the lines that coach reads: ID, size, goal, win in, solutions and moves.
func puzzleTable(puzzles []coach.Puzzle) string {
	var table strings.Builder
	for _, p := range puzzles {
		size := p.Game.Variant().Rows()
		solutions := movelist.Spell(p.Solutions)
		moves := movelist.Spell(p.Game.Moves())
		fmt.Fprintf(&table, "%s\t%d\t%s\t%d\t%s\t%s\n", p.ID, size, p.Goal, p.WinIn, solutions, moves)
	}
	return table.String()
}
