package report

import (
	"io"
	"math"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/plain"
	"tictactoe/internal/record"
	"tictactoe/internal/store"
	"tictactoe/rules"
)

// Review prints the finished review of a game.
func (p Printer) Review(game store.Game, review coach.Review) error {
	if p.JSON {
		return printJSON(p.Out, newReviewJSON(game, review, p.Numbering))
	}

	text := plain.Review{
		Review:         review,
		Game:           game,
		Names:          phrase.Names(game.Opponent),
		Numbering:      p.Numbering,
		PuzzlesCommand: p.PuzzlesCommand,
	}
	_, err := io.WriteString(p.Out, text.String())
	return err
}

// reviewJSON is a game's JSON, with judged moves in place of the bare ones.
type reviewJSON struct {
	record.JSON
	Moves   []judgedMoveJSON `json:"moves"`
	Summary summaryJSON      `json:"summary"`
}

type summaryJSON struct {
	// Accuracy goes by the mark with which each player ended.
	Accuracy    map[string]float64 `json:"accuracy"`
	DecidedBy   int                `json:"decided_by,omitempty"`
	BiggestSlip int                `json:"biggest_slip,omitempty"`
	Practise    coach.Theme        `json:"practise,omitempty"`
}

type judgedMoveJSON struct {
	record.Point
	// Chance is O's, after the move.
	Chance  float64       `json:"chance"`
	Verdict coach.Verdict `json:"verdict,omitempty"`
	Best    record.Point  `json:"best,omitzero"`
	Reason  string        `json:"reason,omitempty"`
	Reply   record.Point  `json:"reply,omitzero"`
	// PlacedBy is the mark with which the player ended who placed this one of a Swap2 opening.
	PlacedBy string `json:"placed_by,omitempty"`
}

func newReviewJSON(game store.Game, review coach.Review, numbering rules.Numbering) reviewJSON {
	bare := gameJSON(game)
	moves := make([]judgedMoveJSON, len(bare.Moves))

	names := phrase.Names(game.Opponent)
	name := phrase.On(game.Game.Variant(), numbering)

	for n, point := range bare.Moves {
		move := judgedMoveJSON{Point: point, Chance: toThreeDecimals(review.At(n + 1).Chance)}
		if n < game.OpeningLength() {
			move.PlacedBy = game.Mark(game.PlacedBy(n)).String()
		}

		if fault, ok := review.Fault(n); ok {
			move.Verdict = fault.Verdict
			move.Best = record.Point(fault.Better.Square)
			move.Reason = phrase.Reason(fault, names, name)
			move.Reply = record.Point(fault.Reply())
		}
		moves[n] = move
	}
	return reviewJSON{JSON: bare, Moves: moves, Summary: newSummaryJSON(game, review)}
}

func newSummaryJSON(game store.Game, review coach.Review) summaryJSON {
	winner := game.Result().Winner()
	summary := review.Summary(winner)

	accuracy := map[string]float64{}
	for _, seat := range match.Seats {
		if share, known := summary.Scores[seat].Accuracy(); known {
			accuracy[game.Mark(seat).String()] = toThreeDecimals(share)
		}
	}

	fields := summaryJSON{Accuracy: accuracy, Practise: summary.Idea}
	if winner == rules.None {
		fields.BiggestSlip = summary.Decider
	} else {
		fields.DecidedBy = summary.Decider
	}
	return fields
}

func toThreeDecimals(x float64) float64 { return math.Round(x*1000) / 1000 }
