// Package report prints what the commands that only print have to say, as a table
// or as JSON, in the same way for the command line and for a visitor over SSH.
package report

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// noGames stands in for a table with no rows.
const noGames = "No games yet."

// Printer is where and how to print.
type Printer struct {
	Out io.Writer
	// Notes takes what is said beside the result: it is standard error.
	Notes io.Writer
	// JSON is set for JSON in place of text.
	JSON bool
	// Numbering is for text alone.
	Numbering rules.Numbering
	// PuzzlesCommand, if set, is what opens the puzzles in place of "tictactoe puzzles".
	PuzzlesCommand string
}

// Remark writes a line of notes. The text may come from a file or a user.
func Remark(notes io.Writer, text string) {
	_, _ = fmt.Fprintln(notes, "tictactoe:", terminal.Printable(text)) // there is nowhere else to say that this failed
}

func (p Printer) printLine(text string) error {
	_, err := fmt.Fprintln(p.Out, text)
	return err
}

// printTable prints rows of cells, the headings first.
func (p Printer) printTable(rows [][]string) error {
	const gap = 2
	table := tabwriter.NewWriter(p.Out, 0, 0, gap, ' ', 0)
	for _, cells := range rows {
		if _, err := fmt.Fprintln(table, strings.Join(cells, "\t")); err != nil {
			return err
		}
	}
	return table.Flush()
}
