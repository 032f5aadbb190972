package model

import (
	"cmp"
	"strconv"
	"strings"

	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/store"
	"tictactoe/rules"
	"tictactoe/view"
)

func (p *play) describe() view.Screen {
	state := p.state
	body := view.Play{
		Board:  view.Board{Game: state.Game, Cursor: p.cursor, Gleam: p.gleam},
		Title:  phrase.Title(state.Game.Variant()),
		Status: phrase.Status(state.Round),
		Mark:   featured(state.Round),
		Line:   state.Line,
		Scroll: p.app.frame.Scroll,
	}
	if body.Mark != rules.None {
		body.Detail = p.name(state.Seat(body.Mark))
	}
	if p.hint.Move != (rules.Square{}) {
		body.Board.Notes = []view.Note{{Square: p.hint.Move, Text: "?"}}
	}
	p.describePlayers(&body)
	for _, a := range p.offered() {
		button := a.button()
		kind, isRequest := requests[a]
		button.Disabled = isRequest && !state.Can(p.sides, kind) || a == actHint && !state.ToMove(p.sides)
		body.Buttons = append(body.Buttons, button)
	}
	keys := keyHelp(actMenu, actGoTo.button(), view.Button{Key: "←↑↓→", Label: "move"}, actPlace.button())
	message := p.message()
	if p.online != nil {
		p.describeRoom(&body, &message)
	}
	return view.Screen{Body: body, Message: message, Keys: keys}
}

func (p *play) describePlayers(body *view.Play) {
	state, score := p.state, p.state.Score()
	own, alone := p.sides.Only()
	for _, seat := range match.Seats {
		body.Players = append(body.Players, view.Player{
			Mark: state.Mark(seat), Name: p.name(seat), Score: strconv.Itoa(score.Wins[seat]), ToMove: state.ToMove(seat.Sides()),
		})
	}
	body.Players[match.Guest].Tag = string(p.computer.Level)
	switch {
	case p.computer.Level != "" && state.ToMove(match.Guest.Sides()):
		body.Detail = "Thinking…"
	case alone && state.ToMove(p.sides):
		body.Detail = "Your turn"
	case alone && state.Winner() == state.Mark(own):
		body.Detail = "You win"
	}

	var remarks []string
	if p.app.unsaved {
		remarks = append(remarks, "not saved")
	}
	if score.Draws > 0 {
		remarks = append(remarks, phrase.Count(score.Draws, "draw"))
	}
	body.Remark = strings.Join(remarks, ", ")
}

// verdict congratulates only a winner who is at this keyboard.
func (p *play) verdict() string {
	state := p.state
	verdict := phrase.Verdict(state.Round)
	switch winner := state.Seat(state.Winner()); {
	case state.Winner() == rules.None:
	case !p.sides.Has(winner):
		verdict = p.name(winner) + " has won."
	case p.sides != match.Both && !state.Game.Variant().IsClassic():
		verdict = "Congratulations! You have won."
	}
	return strings.TrimSpace(phrase.Ending(state.Round, p.names()) + " " + verdict)
}

// featured returns the mark that the status is about: the winner, or else the one to move.
func featured(r match.Round) rules.Mark {
	if r.Over() {
		return r.Winner()
	}
	return r.Game.Turn()
}

func (p *play) name(seat match.Seat) string {
	if p.online != nil {
		return cmp.Or(p.online.Players[seat].Name, "(free seat)")
	}
	return store.Opponent{Computer: p.computer}.Names()[seat]
}

func (p *play) names() [2]string { return [2]string{p.name(match.Host), p.name(match.Guest)} }

func (p *play) message() view.Message {
	state, game := p.state, p.state.Game
	switch {
	case state.Over():
		return view.Message{Text: p.verdict(), Tone: view.Notable}
	case p.hint.Move != rules.Square{}:
		return view.Message{Text: hintText(game.Variant(), p.hint), Tone: view.Notable}
	case !game.Winnable():
		return view.Message{Text: phrase.Unwinnable + " You can play on to the draw.", Tone: view.Notable}
	case game.Len() > 0:
		return view.Message{Text: game.At(game.Last()).String() + " played " + phrase.Square(game.Variant(), game.Last()) + "."}
	case !state.ToMove(p.sides):
		return view.Message{Text: p.name(state.First) + " moves first."}
	case state.Can(p.sides, match.Undo):
		return view.Message{Text: "A fresh board. Undo brings the last game back."}
	}
	return view.Message{Text: "Click a square, or use the arrows and Enter."}
}
