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
				m.say(fmt.Sprintf("The search found no move where %s let in a forced win that could be avoided.", loser))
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
	variant, winner := game.Variant(), game.Turn()
	for i, square := range r.Win {
		note := view.Note{Square: square, Text: strconv.Itoa(i + 1), Mark: [...]rules.Mark{winner, winner.Opponent()}[i%2]}
		if square == r.Better {
			note.Mark = rules.None
		}
		body.Board.Notes = append(body.Board.Notes, note)
	}
	if !slices.Contains(r.Win, r.Better) {
		body.Board.Notes = append(body.Board.Notes, view.Note{Square: r.Better, Text: "?"})
	}
	*message = view.Message{Tone: view.Notable, Text: fmt.Sprintf("It turned here: %s can force a win, as numbered. Better was %s.",
		winner, phrase.Square(variant, r.Better))}
	body.Footnote = fmt.Sprintf("After that move the search finds no forced win for %s.", winner)
}
