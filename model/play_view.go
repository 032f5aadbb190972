package model

import (
	"strconv"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

func (p *play) describe(s shared) view.Screen {
	game := s.game
	body := view.Play{
		Board:  view.Board{Game: game.Game, Cursor: p.cursor},
		Title:  phrase.Title(game.Game.Variant()),
		Status: phrase.Status(game.Round),
		Mark:   featured(game.Round),
		Over:   game.Over(),
		Line:   game.Line,
		Scroll: p.scroll,
	}
	if p.motion.describe(&body.Board); game.OwnTurn() {
		body.Board.Ghost = game.Game.Turn()
	}
	switch own, alone := game.Sides.Only(); {
	case game.Thinking() && !s.settings.NoSweep:
		body.Detail = "Thinking " + p.motion.spinner.View()
	case game.Thinking():
		body.Detail = "Thinking…"
	case alone && game.OwnTurn():
		body.Detail = "Your turn"
	case alone && game.Winner() == game.Mark(own):
		body.Detail = "You win"
	}
	if game.Hint.Move != (rules.Square{}) {
		body.Board.Notes = []view.Note{{Square: game.Hint.Move, Text: "?"}}
	}
	describePlayers(game, &body)
	for _, id := range offered(game) {
		b := button(id)
		b.Disabled, b.Focused = !game.Allows(id), id == command.Rematch
		body.Buttons = append(body.Buttons, b)
	}
	keys := keyHelp(command.Menu, view.Button{Key: "←↑↓→", Label: "move"}, button(command.Place))
	if game.Over() {
		keys = keyHelp(command.Menu, buttons(offered(game)[0])...)
	}
	return view.Screen{Body: body, Message: gameMessage(game), Keys: keys}
}

func describePlayers(game flow.State, body *view.Play) {
	score, names := game.Score(), phrase.Players(game)
	for _, seat := range match.Seats {
		body.Players = append(body.Players, view.Player{
			Mark: game.Mark(seat), Name: names[seat], Score: strconv.Itoa(score.Wins[seat]), ToMove: game.ToMove(seat.Sides()),
		})
	}
	body.Players[match.Guest].Tag = string(game.Computer.Level)
	var remarks []string
	if game.Unsaved != nil {
		remarks = append(remarks, "not saved")
	}
	if score.Draws > 0 {
		remarks = append(remarks, phrase.Count(score.Draws, "draw"))
	}
	if game.InRoom() {
		remarks = append(remarks, describeRoom(game, body)...)
	}
	body.Remark = strings.Join(remarks, ", ")
}

// featured returns the mark that the status is about: the winner, or else the one to move.
func featured(r match.Round) rules.Mark {
	if r.Over() {
		return r.Winner()
	}
	return r.Game.Turn()
}

func gameMessage(game flow.State) view.Message {
	notable := func(text string) view.Message { return view.Message{Text: strings.TrimSpace(text), Tone: view.Notable} }
	board, names := game.Game, phrase.Players(game)
	switch news := phrase.News(game); {
	case news != "":
		return notable(news)
	case game.Over():
		return notable(phrase.Ending(game.Round, names) + " " + phrase.Verdict(game))
	case game.Hinting:
		return view.Message{Text: "Looking for a good move…"}
	case game.Hint.Move != rules.Square{}:
		return notable(phrase.Hint(game, phrase.Square(board.Variant(), game.Hint.Move)))
	case !board.Winnable():
		return notable(phrase.Unwinnable + " You can play on to the draw.")
	case board.Len() > 0:
		return view.Message{Text: board.At(board.Last()).String() + " played " + phrase.Square(board.Variant(), board.Last()) + "."}
	case !game.OwnTurn():
		return view.Message{Text: names[game.First] + " moves first."}
	case game.Allows(command.Undo):
		return view.Message{Text: "A fresh board. Undo brings the last game back."}
	}
	return view.Message{Text: "Click a square, or use the arrows and Enter."}
}
