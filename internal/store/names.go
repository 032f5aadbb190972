package store

import (
	"strings"

	"tictactoe/internal/match"
	"tictactoe/internal/terminal"
)

// MaxNameBytes bounds every name that is written. A longer one is cut.
const MaxNameBytes = 200

// shortName returns as much of a name as is written, in whole characters.
func shortName(name string) string {
	if len(name) <= MaxNameBytes {
		return name
	}
	return strings.ToValidUTF8(name[:MaxNameBytes], "")
}

func shortNames(names match.BySeat[string]) match.BySeat[string] {
	for seat, name := range names {
		names[seat] = shortName(name)
	}
	return names
}

// StoredNames returns names as they are after saving and reading. It leaves alone those that have been.
func StoredNames(names match.BySeat[string]) match.BySeat[string] {
	return printableNames(shortNames(names))
}

// printableNames keeps a file from sending escape codes to the terminal.
func printableNames(names match.BySeat[string]) match.BySeat[string] {
	for seat, name := range names {
		names[seat] = terminal.Printable(name)
	}
	return names
}
