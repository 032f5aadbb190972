package model

import (
	"strconv"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

func (p *play) describe() view.Screen {
	state := p.state
	body := view.Play{
		Board:  view.Board{Game: state.Game, Cursor: p.cursor},
		Title:  phrase.Title(state.Game.Variant()),
		Status: phrase.Status(state.Round),
		Mark:   featured(state.Round),
		Line:   state.Line,
		Scroll: p.app.frame.Scroll,
	}
	if body.Mark != rules.None {
		body.Detail = p.name(state.Seat(body.Mark))
	}
	score := state.Score()
	for _, seat := range match.Seats {
		body.Players = append(body.Players, view.Player{
			Mark: state.Mark(seat), Name: p.name(seat), Score: strconv.Itoa(score.Wins[seat]), ToMove: state.ToMove(seat.Sides()),
		})
	}
	if score.Draws > 0 {
		body.Remark = phrase.Count(score.Draws, "draw")
	}
	for _, a := range p.offered() {
		button := a.button()
		kind, isRequest := requests[a]
		button.Disabled = isRequest && !state.Can(p.sides, kind)
		body.Buttons = append(body.Buttons, button)
	}
	keys := keyHelp(actMenu, actGoTo.button(), view.Button{Key: "←↑↓→", Label: "move"}, actPlace.button())
	return view.Screen{Body: body, Message: p.message(), Keys: keys}
}

// featured returns the mark that the status is about: the winner, or else the one to move.
func featured(r match.Round) rules.Mark {
	if r.Over() {
		return r.Winner()
	}
	return r.Game.Turn()
}

func (p *play) name(seat match.Seat) string {
	return phrase.Player(p.state.Game.Variant(), p.state.Mark(seat))
}

func (p *play) message() view.Message {
	state, game := p.state, p.state.Game
	switch {
	case state.Over():
		return view.Message{Text: phrase.Verdict(state.Round), Tone: view.Notable}
	case !game.Winnable():
		return view.Message{Text: phrase.Unwinnable + " You can play on to the draw.", Tone: view.Notable}
	case game.Len() > 0 && game.Variant().IsClassic():
		return view.Message{Text: phrase.Played(game)}
	case game.Len() > 0:
		return view.Message{Text: game.At(game.Last()).String() + " played " + game.Last().String() + "."}
	case state.Can(p.sides, match.Undo):
		return view.Message{Text: "A fresh board. Undo brings the last game back."}
	}
	return view.Message{Text: "Click a square, or use the arrows and Enter."}
}
