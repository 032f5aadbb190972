package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"tictactoe/internal/movelist"
	"tictactoe/rules"
)

type openingsOptions struct {
	out   string
	seed  uint64
	each  int
	nodes int
}

func newOpeningsCommand() *cobra.Command {
	var options openingsOptions
	command := &cobra.Command{
		Use:   "openings --out FILE",
		Short: "Find even openings for Swap2",
		Long: "Openings finds sets of three marks, for each rule set, that leave neither side better.\n" +
			"It draws them at random, and keeps those that a deep search finds even at every depth.",
		Example: "  go run ./internal/train openings --out internal/coach/openings.tsv",
		Args:    cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			return writeOpenings(command.Context(), options, newProgress(command.OutOrStdout()))
		},
	}

	flags := command.Flags()
	flags.StringVar(&options.out, "out", "", "the `file` to write the openings to")
	flags.Uint64Var(&options.seed, "seed", 1, "chooses the order in which openings are tried")
	flags.IntVar(&options.each, "each", 200, "how many to find for each rule set")
	flags.IntVar(&options.nodes, "nodes", 500_000, "how many nodes the deepest search gets")
	return command
}

func (o openingsOptions) check() error {
	switch {
	case o.each <= 0:
		return errors.New("--each must be at least 1")
	case o.nodes <= 0:
		return errors.New("--nodes must be at least 1")
	}
	return checkOut(o.out)
}

func writeOpenings(ctx context.Context, options openingsOptions, progress *log.Logger) error {
	if err := options.check(); err != nil {
		return err
	}

	sets := rules.RuleSets()
	tables := make([]string, len(sets))
	var all sync.WaitGroup
	for i, set := range sets {
		all.Go(func() { tables[i] = openingsTable(ctx, set, options, progress) })
	}
	all.Wait()

	if err := os.WriteFile(options.out, []byte(strings.Join(tables, "")), 0o600); err != nil {
		return err
	}
	progress.Printf("Wrote %s.", options.out)
	return nil
}

// openingsTable returns the lines that coach reads for a rule set: its name, and the three marks.
func openingsTable(ctx context.Context, set rules.RuleSet, options openingsOptions, progress *log.Logger) string {
	judge := newOpeningJudge(set, options.nodes)

	var table strings.Builder
	var found, tried int
	for _, opening := range shuffledOpenings(options.seed) {
		if found == options.each {
			break
		}

		tried++
		if judge.isEven(ctx, opening) {
			fmt.Fprintf(&table, "%s\t%s\n", set, movelist.Spell(opening[:]))
			found++
		}
	}
	progress.Printf("%s: %d of %d openings are even.", set, found, tried)
	return table.String()
}
