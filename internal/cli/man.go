package cli

import (
	"fmt"

	mcobra "github.com/muesli/mango-cobra"
	"github.com/muesli/roff"
	"github.com/spf13/cobra"
)

// manCommand writes the man page, for the packages.
func manCommand() *cobra.Command {
	return &cobra.Command{
		Use:    "man",
		Hidden: true,
		Args:   cobra.NoArgs,
		RunE:   running(printManPage),
	}
}

func printManPage(cmd *cobra.Command, _ []string) error {
	const gamesSection = 6
	page, err := mcobra.NewManPage(gamesSection, cmd.Root())
	if err != nil {
		return err
	}

	_, err = fmt.Println(page.Build(roff.NewDocument()))
	return err
}
