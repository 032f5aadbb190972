package report

import (
	"io"
	"math"

	"tictactoe/internal/coach"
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

	_, err := io.WriteString(p.Out, plain.Review(review, p.Numbering))
	return err
}

// reviewJSON is a game's JSON, with judged moves in place of the bare ones.
type reviewJSON struct {
	record.JSON
	Moves []judgedMoveJSON `json:"moves"`
}

type judgedMoveJSON struct {
	record.Point
	// Chance is O's, after the move.
	Chance  float64       `json:"chance"`
	Verdict coach.Verdict `json:"verdict,omitempty"`
	Best    record.Point  `json:"best,omitzero"`
	Reason  string        `json:"reason,omitempty"`
}

func newReviewJSON(game store.Game, review coach.Review, numbering rules.Numbering) reviewJSON {
	bare := gameJSON(game)
	moves := make([]judgedMoveJSON, len(bare.Moves))

	for n, point := range bare.Moves {
		before := review.At(n)
		after := review.At(n + 1)

		move := judgedMoveJSON{Point: point, Chance: toThreeDecimals(after.Chance), Verdict: before.Verdict}
		if move.Verdict != "" {
			move.Best = record.Point(before.Move)
			move.Reason = phrase.Mistake(game.Game.Rewind(n), before, phrase.On(game.Game.Variant(), numbering))
		}
		moves[n] = move
	}
	return reviewJSON{JSON: bare, Moves: moves}
}

func toThreeDecimals(x float64) float64 { return math.Round(x*1000) / 1000 }
