package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"tictactoe/internal/gomocup"
)

func engineCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "engine",
		Short:   "Speak the Gomocup engine protocol on standard input and output",
		Example: `  printf 'START 15\nTURN 7,7\nEND\n' | tictactoe engine`,
		Args:    cobra.NoArgs,
		RunE: running(func(cmd *cobra.Command, _ []string) error {
			return gomocup.Serve(cmd.Context(), os.Stdin, os.Stdout, version())
		}),
	}
}

// namedAsEngine reports whether the program's file has the name that Piskvork,
// which passes no arguments, looks for.
func namedAsEngine() bool {
	name := strings.ToLower(filepath.Base(os.Args[0]))
	return strings.HasPrefix(name, "pbrain-")
}
