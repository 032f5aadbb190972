// Command tictactoe plays noughts and crosses, and five in a row, in a terminal.
package main

import (
	"os"

	"tictactoe/internal/cli"
)

func main() { os.Exit(cli.Main()) }
