// Train makes the data that the game is built with: the engine's weights and the puzzles.
// It is no part of the game. See docs/engine.md, or run:
//
//	go run ./internal/train --help
package main

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"
)

func main() {
	if err := newCommand().Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "train:", err)
		os.Exit(1)
	}
}

func newCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "train",
		Short:             "Make the engine's weights and the puzzles",
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(newComposeCommand())
	return root
}
