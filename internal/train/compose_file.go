package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"tictactoe/internal/coach"
)

// puzzleFile is the path of a table of puzzles. Stopping the program at any point leaves its rows whole.
type puzzleFile string

// read returns the puzzles. A file that is not there yet has none.
func (f puzzleFile) read() ([]coach.Puzzle, error) {
	content, err := os.ReadFile(string(f))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}

	table := string(content)
	if table != "" && !strings.HasSuffix(table, "\n") {
		return nil, fmt.Errorf("the last line of %s is cut short", f)
	}

	puzzles, err := coach.ParsePuzzles(table)
	if err != nil {
		return nil, fmt.Errorf("%s, %w", f, err)
	}
	return puzzles, nil
}

// add puts a puzzle at the end, in one write.
func (f puzzleFile) add(puzzle coach.Puzzle) error {
	file, err := os.OpenFile(string(f), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}

	_, err = file.WriteString(puzzle.TableRow())
	return errors.Join(err, file.Close())
}

// replace writes a new table beside the old one, and then puts it in its place.
func (f puzzleFile) replace(puzzles []coach.Puzzle) error {
	var table strings.Builder
	for _, puzzle := range puzzles {
		table.WriteString(puzzle.TableRow())
	}

	draft := string(f) + ".new"
	if err := os.WriteFile(draft, []byte(table.String()), 0o600); err != nil {
		return err
	}
	return os.Rename(draft, string(f))
}
