// Package cli holds the commands and flags, and joins the other packages up.
package cli

import (
	"errors"
	"fmt"
	"os"

	"tictactoe/internal/player"
	"tictactoe/internal/terminal"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// failure marks an error that a command met while it ran. Any other error
// comes from reading the command line.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// running wraps a command's work, so that its errors count as failures.
func running(work func(cmd *cobra.Command, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if err := work(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// completeValues lets the shell complete the values of flags, in every command.
func completeValues(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if values, ok := flag.Value.(player.Suggester); ok {
			completions := cobra.FixedCompletions(values.Suggestions(), cobra.ShellCompDirectiveNoFileComp)
			cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, completions))
		}
	})
	for _, sub := range cmd.Commands() {
		completeValues(sub)
	}
}

// remark writes a line to standard error. The text may come from a file or a user.
func remark(text string) { fmt.Fprintln(os.Stderr, "tictactoe:", terminal.Printable(text)) }

// Main runs the program and returns its exit status.
func Main() int {
	// Cobra would otherwise refuse to start from a double click on Windows.
	cobra.MousetrapHelpText = ""
	var dir dataDir
	root := playCommand(&dir)
	dir.register(root)
	root.AddCommand(serveCommand(&dir), historyCommand(&dir), statsCommand(&dir), showCommand(), replayCommand(&dir), exportCommand(&dir),
		importCommand(&dir), reviewCommand(&dir), puzzlesCommand(&dir), engineCommand(), manCommand())
	if namedAsEngine() && len(os.Args) == 1 {
		root.SetArgs([]string{"engine"})
	}
	completeValues(root)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.Version = version()
	root.SetVersionTemplate("tictactoe {{.Version}}\n")

	cmd, err := root.ExecuteC()
	if err == nil {
		return succeeded
	}
	remark(err.Error())
	if _, ok := errors.AsType[failure](err); ok {
		return failed
	}
	// Less than the whole help, which would scroll the reason away.
	fmt.Fprintf(os.Stderr, "\nUsage: %s\n%s", cmd.UseLine(), cmd.Flags().FlagUsages())
	return misused
}
