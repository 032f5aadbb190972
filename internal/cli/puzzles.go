package cli

import (
	"os"

	"github.com/spf13/cobra"

	"tictactoe/internal/coach"
	"tictactoe/internal/flow"
	"tictactoe/internal/player"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

func puzzlesCommand(dir *dataDir) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "puzzles",
		Short: "Learn from lessons, puzzles and your own mistakes",
		Args:  cobra.NoArgs,
	}

	p := &player.Player{Env: os.Environ()}
	p.Face.Register(cmd.Flags())
	p.Look.Register(cmd.Flags())
	wantsJSON := jsonFlag(cmd)

	cmd.RunE = running(func(cmd *cobra.Command, _ []string) error {
		if *wantsJSON {
			return printJSON(newPuzzlesJSON(coach.Puzzles()))
		}
		return dir.use(func(saves *store.Store) error {
			p.Parts = flow.Parts{Store: saves, Puzzles: true}
			return play(cmd.Context(), p)
		})
	})
	return cmd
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
		}
	}
	return all
}
