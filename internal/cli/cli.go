// Package cli holds the commands and flags, and joins the other packages up.
package cli

import (
	"errors"
	"fmt"
	"os"
	"syscall"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"tictactoe/internal/player"
	"tictactoe/internal/report"
)

// Exit statuses.
const (
	succeeded = 0
	failed    = 1
	misused   = 2
)

// endSignals returns the signals on which the program ends in good order.
func endSignals() []os.Signal {
	return []os.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP}
}

// Main runs the program and returns its exit status.
func Main() int {
	// Cobra would otherwise refuse to start from a double click on Windows.
	cobra.MousetrapHelpText = ""

	root := rootCommand()
	if namedAsEngine() && len(os.Args) == 1 {
		root.SetArgs([]string{"engine"})
	}

	cmd, err := root.ExecuteC()
	if err == nil {
		return succeeded
	}

	remark(err.Error())
	if _, ok := errors.AsType[failure](err); ok {
		return failed
	}

	// The help itself would bury the reason.
	fmt.Fprintf(os.Stderr, "For help, run: %s --help\n", cmd.CommandPath())
	return misused
}

// rootCommand returns the command that plays, with all the others under it.
func rootCommand() *cobra.Command {
	dir := new(dataDir)
	root := playCommand(dir)
	dir.register(root)

	root.AddCommand(
		inviteCommand(dir),
		serveCommand(dir),
		historyCommand(dir),
		statsCommand(dir),
		ladderCommand(dir),
		showCommand(),
		replayCommand(dir),
		exportCommand(dir),
		importCommand(dir),
		reviewCommand(dir),
		analyseCommand(dir),
		puzzlesCommand(dir),
		engineCommand(),
		manCommand(),
	)
	completeFlagValues(root)

	root.Version = version()
	root.SetVersionTemplate("tictactoe {{.Version}}\n")

	// Main reports errors itself.
	root.SilenceErrors = true
	root.SilenceUsage = true
	return root
}

// completeFlagValues lets the shell complete the values of flags, in a command and all under it.
func completeFlagValues(cmd *cobra.Command) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		if suggester, ok := flag.Value.(player.Suggester); ok {
			complete := cobra.FixedCompletions(suggester.Suggestions(), cobra.ShellCompDirectiveNoFileComp)
			cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag.Name, complete))
		}
	})

	for _, sub := range cmd.Commands() {
		completeFlagValues(sub)
	}
}

// failure marks an error that a command met while it ran. Any other error
// comes from reading the command line.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

// runFunc is the work of a command.
type runFunc = func(cmd *cobra.Command, args []string) error

// running wraps a command's work, so that its errors count as failures.
func running(work runFunc) runFunc {
	return func(cmd *cobra.Command, args []string) error {
		if err := work(cmd, args); err != nil {
			return failure{err}
		}
		return nil
	}
}

// remark writes a line to standard error. The text may come from a file or a user.
func remark(text string) {
	report.Remark(os.Stderr, text)
}
