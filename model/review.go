package model

import (
	"fmt"
	"slices"
	"strconv"

	"tictactoe/internal/engine"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// review is the answer to "where did it turn?", once it has been asked.
type review struct{ engine.TurningPoint }

// findTurn goes to the turning point, once it has been searched for.
func (r *replay) findTurn() reply {
	if r.seek(r.position); r.review.Move > 0 {
		return r.showTurn(r.review.TurningPoint)
	}
	r.searching = true
	return do(flow.Review{Game: r.round.Game, Loser: r.round.Winner().Opponent()})
}

func (r *replay) showTurn(point engine.TurningPoint) reply {
	if r.review.TurningPoint = point; point.Move == 0 {
		r.searching = false
		return say(fmt.Sprintf("The search found no forced win for %s, so it cannot say.", r.round.Winner()))
	}
	r.seek(point.Move)
	return reply{}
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
