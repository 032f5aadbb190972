// Train makes the data that the game is built with: the engine's weights, the openings and the puzzles.
// It is no part of the game. See docs/engine.md, or run:
//
//	go run ./internal/train --help
package main

import (
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"path/filepath"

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
		Short:             "Make the engine's weights, the openings and the puzzles",
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.AddCommand(newPlayCommand(), newFitCommand(), newOpeningsCommand(), newComposeCommand())
	return root
}

// newProgress returns the log on which a command says how it is getting on.
func newProgress(out io.Writer) *log.Logger { return log.New(out, "", 0) }

// checkOut finds a mistake in --out before the work, which takes minutes, and not after it.
func checkOut(path string) error {
	if path == "" {
		return errors.New("say which file to write, with --out")
	}
	if isFolder(path) {
		return fmt.Errorf("--out must name a file, but %s is a folder", path)
	}
	if !isFolder(filepath.Dir(path)) {
		return fmt.Errorf("cannot write %s: there is no folder %s", path, filepath.Dir(path))
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
