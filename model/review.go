package model

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// review is the answer to "where did it turn?", once it has been asked.
type review struct{ engine.TurningPoint }

// findTurn searches for the turning point, and goes there.
func (r *replay) findTurn() tea.Cmd {
	m, game, loser := r.app, r.round.Game, r.round.Winner().Opponent()
	if r.seek(r.shown); r.review.Move > 0 {
		r.seek(r.review.Move)
		return nil
	}
	m.say("Looking for where it turned…")
	return m.await(&m.working, func(ctx context.Context) continuation {
		point, _ := m.engines.Review(ctx, game, loser) // fails only if cancelled
		return func() tea.Cmd {
			if r.review.TurningPoint = point; point.Move > 0 {
				r.seek(point.Move)
			} else {
				m.say(fmt.Sprintf("The search found no forced win for %s, so it cannot say.", loser.Opponent()))
			}
			return nil
		}
	})
}

// describe marks the forced win and the better move, while their position is shown.
func (r review) describe(body *view.Play, message *view.Message) {
	game := body.Board.Game
	if r.Move == 0 || game.Len() != r.Move {
		return
	}
	const base = 36 // letters follow 9, since a dense board has one column for each square
	variant, winner := game.Variant(), game.Turn()
	for i, square := range r.Win {
		note := view.Note{Square: square, Text: strconv.FormatInt(int64(i+1), base), Mark: [...]rules.Mark{winner, winner.Opponent()}[i%2]}
		if square == r.Better {
			note.Mark = rules.None
		}
		body.Board.Notes = append(body.Board.Notes, note)
	}
	if r.Better == (rules.Square{}) {
		*message = view.Message{Tone: view.Notable, Text: fmt.Sprintf("From move %d on, %s can force the numbered win. No better move was found.", r.Move, winner)}
		return
	}
	if !slices.Contains(r.Win, r.Better) {
		body.Board.Notes = append(body.Board.Notes, view.Note{Square: r.Better, Text: "?"})
	}
	better := phrase.Square(variant, r.Better)
	*message = view.Message{Tone: view.Notable, Text: fmt.Sprintf("It turned at move %d: %s can force the numbered win. Better was %s.",
		r.Move, winner, better)}
	body.Footnote = fmt.Sprintf("If %s plays %s instead, the search finds no forced win.", winner.Opponent(), better)
}
