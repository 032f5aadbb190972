package model

import (
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

func (p *play) describe(s shared) view.Screen {
	game, threats := s.game, shownThreats(s, s.game.Game)
	body := view.Play{
		Board:  boardOf(game.Game, threats),
		Title:  phrase.Terms(game.Terms()),
		Status: phrase.Status(game.Round),
		Mark:   featured(game.Round),
		Over:   game.Over(),
		Line:   game.Line,
		Scroll: p.scroll,
	}
	body.Board.Cursor = p.cursor
	if p.motion.describe(&body.Board); game.OwnTurn() && !game.Choosing() {
		body.Board.Ghost = game.Game.Turn()
	}
	switch _, alone := game.Sides.Only(); {
	case game.Thinking() && !s.settings.NoSweep:
		body.Detail = "Thinking " + p.motion.spinner.View()
	case game.Thinking():
		body.Detail = "Thinking…"
	case alone && game.OwnTurn():
		body.Detail = "Your turn"
	}
	body.Board.Notes = append(body.Board.Notes, view.Note{Square: game.Hint.Square, Text: "?"})
	describePlayers(game, s.now, &body)
	for _, id := range offered(game) {
		b := button(id)
		b.Disabled, b.Focused = !game.Allows(id), id == command.Rematch
		body.Buttons = append(body.Buttons, b)
	}
	keys := keyHelp(command.Menu, moveKey, button(command.Place))
	if game.Over() {
		keys = keyHelp(command.Menu, buttons(offered(game)[0])...)
	}
	return view.Screen{Body: body, Message: gameMessage(s.game, threats), Keys: keys}
}

// shownThreats returns a board's threats, if the player wants them and may have them.
func shownThreats(s shared, board rules.Game) []coach.Threat {
	if !s.settings.Threats || s.game.InRoom() {
		return nil
	}
	return coach.ThreatsIn(board)
}

func describePlayers(game flow.State, now time.Time, body *view.Play) {
	score, names := game.Score(), phrase.Players(game)
	for _, seat := range match.Seats {
		player := view.Player{Name: names[seat], Score: strconv.Itoa(score.Wins[seat]), ToMove: game.ToMove(seat.Sides())}
		if game.Stage() == match.Playing || game.Over() {
			player.Mark = game.Mark(seat)
		}
		if left := game.TimeLeft(seat, now); game.Clock.Base > 0 {
			player.Clock, player.Hurry = phrase.Time(left), left < min(game.Clock.Base/4, 20*time.Second)
		}
		body.Players = append(body.Players, player)
	}
	body.Players[match.Guest].Tag = phrase.Level(game.Computer.Level)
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

const firstStep = "Click a square, or use the arrows and Enter."

func gameMessage(game flow.State, shown []coach.Threat) view.Message {
	board, names := game.Game, phrase.Players(game)
	threats := phrase.Threats(board, shown, phrase.On(board.Variant()))
	switch news, opening := phrase.News(game), phrase.Opening(game, names); {
	case news != "":
		return notable(news)
	case game.NextLevel != "":
		return notable(phrase.NextLevel(game))
	case game.Over():
		return notable(phrase.Ending(game.Round, names) + " " + phrase.Verdict(game))
	case game.Hinting:
		return view.Message{Text: "Looking for a good move…"}
	case game.Hint.Kind != 0:
		return notable(phrase.Hint(game, phrase.On(board.Variant())))
	case opening != "", threats != "":
		return notable(opening + threats)
	case game.Choices.Made && board.Len() == game.OpeningLength():
		return notable("The sides are chosen: O is " + names[game.First] + ", and X is " + names[game.First.Other()] + ".")
	case !board.Winnable():
		return notable(phrase.Unwinnable + " You can play on to the draw.")
	case board.Len() > 0:
		return view.Message{Text: board.At(board.Last()).String() + " played " + phrase.Square(board.Variant(), board.Last()) + "."}
	case !game.OwnTurn():
		return view.Message{Text: names[game.Actor()] + " moves first."}
	case game.Allows(command.Undo):
		return view.Message{Text: "A fresh board. Undo brings the last game back."}
	}
	return view.Message{Text: firstStep}
}
