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
		Use: "man", Hidden: true, Args: cobra.NoArgs,
		RunE: running(func(cmd *cobra.Command, _ []string) error {
			page, err := mcobra.NewManPage(6, cmd.Root())
			if err == nil {
				_, err = fmt.Println(page.Build(roff.NewDocument()))
			}
			return err
		}),
	}
}
