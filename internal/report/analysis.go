package report

import (
	"fmt"
	"io"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/record"
	"tictactoe/rules"
)

// Analysis prints the engine's best lines of a game's last position. One that is over has none.
func (p Printer) Analysis(position rules.Game, lines []coach.Assessment) error {
	if p.JSON {
		return printJSON(p.Out, newAnalysisJSON(position, lines))
	}

	status := phrase.Status(match.New(position, match.Host).Round)
	moves := phrase.Count(position.Len(), "move")
	heading := fmt.Sprintf("%s, %s. %s.\n", phrase.Title(position.Variant()), moves, status)
	_, err := io.WriteString(p.Out, heading+plain.Lines(position, lines, p.Numbering))
	return err
}

type analysisJSON struct {
	record.JSON
	Turn  string     `json:"turn,omitempty"`
	Lines []lineJSON `json:"lines"`
}

type lineJSON struct {
	Moves []record.Point `json:"moves"`
	// Chance is O's. WinIn and LossIn are those of the side to move.
	Chance float64 `json:"chance"`
	Depth  int     `json:"depth"`
	WinIn  int     `json:"win_in,omitempty"`
	LossIn int     `json:"loss_in,omitempty"`
}

func newAnalysisJSON(position rules.Game, lines []coach.Assessment) analysisJSON {
	out := analysisJSON{JSON: record.Record{Game: position}.JSON(), Lines: []lineJSON{}}
	if !position.Over() {
		out.Turn = position.Turn().String()
	}

	for _, line := range lines {
		out.Lines = append(out.Lines, lineJSON{
			Moves:  record.Points(line.Line),
			Chance: toThreeDecimals(line.Chance),
			Depth:  line.Depth,
			WinIn:  line.WinIn,
			LossIn: line.LossIn,
		})
	}
	return out
}
