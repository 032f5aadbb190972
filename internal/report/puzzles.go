package report

import (
	"io"

	"tictactoe/internal/coach"
	"tictactoe/internal/record"
	"tictactoe/rules"
)

// PuzzlesJSON prints puzzles.
func PuzzlesJSON(out io.Writer, puzzles []coach.Puzzle) error {
	return printJSON(out, newPuzzlesJSON(puzzles))
}

type puzzleJSON struct {
	ID        string         `json:"id"`
	Rows      int            `json:"rows"`
	Columns   int            `json:"columns"`
	Rules     rules.RuleSet  `json:"rules"`
	Goal      coach.Goal     `json:"goal"`
	Moves     []record.Point `json:"moves"`
	WinIn     int            `json:"win_in"`
	Solutions []record.Point `json:"solutions"`
	Theme     coach.Theme    `json:"theme"`
	Rating    int            `json:"estimated_rating,omitempty"`
}

func newPuzzlesJSON(puzzles []coach.Puzzle) []puzzleJSON {
	all := make([]puzzleJSON, len(puzzles))
	for i, puzzle := range puzzles {
		variant := puzzle.Game.Variant()
		all[i] = puzzleJSON{
			ID:        puzzle.ID,
			Rows:      variant.Rows(),
			Columns:   variant.Columns(),
			Rules:     variant.Rules(),
			Goal:      puzzle.Goal,
			Moves:     record.Points(puzzle.Game.Moves()),
			WinIn:     puzzle.WinIn,
			Solutions: record.Points(puzzle.Solutions),
			Theme:     puzzle.Theme,
			Rating:    puzzle.Rating,
		}
	}
	return all
}
