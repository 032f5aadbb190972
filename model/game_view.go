package model

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/view"
)

func (s *gameScreen) describe(app appState) view.Screen {
	game := app.game
	threats := shownThreats(app, game.Game)
	offered := gameButtons(game)

	body := view.Play{
		Board:      s.board(app, threats),
		Title:      phrase.Terms(game.Terms()),
		ShortTitle: phrase.ShortTerms(game.Terms()),
		Status:     phrase.Status(game.Round),
		Detail:     s.detail(app),
		Mark:       statusMark(game.Round),
		Over:       game.Over(),
		Players:    playerCards(app),
		Remark:     gameRemark(game),
		Line:       game.Line,
		Buttons:    buttonsBy(func(id command.ID) view.Button { return gameButton(game, id) }, offered),
		Scroll:     s.scroll,
	}
	if game.InRoom() {
		body.Line = game.Game // a room has no redo
	}
	if canRejoin(game) {
		body.Footnote = "Rejoin: " + phrase.Rejoin(game.Room)
		body.ShortFootnote = "Room (v) says how to rejoin."
	}
	if game.Hosting() {
		body.Footnote = phrase.Listening(game.Reach)
		body.ShortFootnote = phrase.BrieflyListening(game.Reach)
	}

	message := gameMessage(game, threats, app.namer(game.Game))
	message.Buttons = buttons(game.SideChoices()...)
	return view.Screen{Body: body, Message: message, Keys: gameKeyHelp(game, offered[0])}
}

func (s *gameScreen) board(app appState, threats []coach.Threat) view.Board {
	game := app.game
	board := describeBoard(game.Game, threats)
	board.Cursor = s.cursor
	board.Notes = append(board.Notes, ghostsOf(app, game.Hint.Line, game.Game.Turn())...)
	board.Notes = append(board.Notes, view.Note{Square: game.Hint.Square, Text: hintSign})
	if game.OwnTurn() && !game.Choosing() {
		board.Ghost = game.Game.Turn()
	}

	s.motion.apply(&board)
	return board
}

// detail says whom the game waits for, where the status does not.
func (s *gameScreen) detail(app appState) string {
	game := app.game
	_, playsOneSide := game.Sides.Only()

	switch {
	case game.Thinking() && app.preferences.motion:
		return "Thinking " + s.motion.spinner.View()
	case game.Thinking():
		return "Thinking…"
	case playsOneSide && game.OwnTurn():
		return "Your turn"
	}
	return ""
}

func playerCards(app appState) []view.Player {
	return []view.Player{playerCard(app, match.Host), playerCard(app, match.Guest)}
}

func playerCard(app appState, seat match.Seat) view.Player {
	game := app.game
	card := view.Player{
		Name:         phrase.Players(game)[seat],
		Tag:          playerTag(game, seat),
		Score:        strconv.Itoa(game.Score().Wins[seat]),
		ToMove:       game.ToMove(seat.Sides()),
		Rating:       phrase.Rating(game.Room.Rating, seat),
		RatingChange: phrase.RatingChange(game.Room.Rating, seat),
	}

	sidesKnown := game.Stage() == match.Playing || game.Over()
	if sidesKnown {
		card.Mark = game.Mark(seat)
	}

	if game.Clock.IsSet() {
		left := game.TimeLeft(seat, app.now)
		card.Clock = phrase.Time(left)
		card.Hurry = left < hurryTime(game.Clock)
	}
	return card
}

// hurryTime is the time left under which a clock is shown as running out.
func hurryTime(clock match.Clock) time.Duration {
	return min(clock.Base/4, 20*time.Second)
}

func playerTag(game flow.State, seat match.Seat) string {
	switch {
	case game.AgainstComputer() && seat == match.Guest:
		return phrase.Level(game.Computer.Level)
	case game.Room.Challenged.Stands() && seat == match.Guest:
		return "asked"
	case game.Room.Players[seat].Away:
		return "away"
	case game.InRoom() && game.Sides.Has(seat):
		return "you"
	}
	return ""
}

// gameRemark is the quiet line under the players.
func gameRemark(game flow.State) string {
	var remarks []string
	if game.Unsaved != nil {
		remarks = append(remarks, "not saved")
	}
	if game.Helped {
		remarks = append(remarks, "helped")
	}
	if draws := game.Score().Draws; draws > 0 {
		remarks = append(remarks, phrase.Count(draws, "draw"))
	}

	switch {
	case game.InRoom() && game.Sides == match.Neither:
		remarks = append(remarks, "you are watching")
	case game.Room.Watchers > 0:
		remarks = append(remarks, fmt.Sprintf("%d watching", game.Room.Watchers))
	}
	return strings.Join(remarks, ", ")
}

func gameButton(game flow.State, id command.ID) view.Button {
	b := button(id)
	b.Disabled = !game.Allows(id)
	b.Focused = id == command.Rematch
	if id == command.ShowWin {
		b.Key = "" // so that it takes the room of Hint, and no other button moves
	}
	b.KeyTaken = id == command.Resign && game.SideChoices() != nil // by Take X
	return b
}

func gameKeyHelp(game flow.State, mainButton command.ID) []view.Button {
	if game.Over() {
		return keyHelp(command.Menu, button(mainButton))
	}
	return keyHelp(command.Menu, moveKeys, button(command.Place))
}

// gameMessage is the most important thing that there is to say of a game.
func gameMessage(game flow.State, threats []coach.Threat, nameSquare phrase.Namer) view.Message {
	board := game.Game
	names := phrase.Players(game)

	news := phrase.News(game)
	advice := phrase.Opening(game, names) + phrase.Threats(board, threats, nameSquare)
	sidesJustChosen := game.Choices.Made && board.Len() == game.OpeningLength()

	// A question has a line of its own, and a choice of side needs this one.
	newsComesFirst := news != "" && game.Answers() == nil && game.SideChoices() == nil

	switch {
	case newsComesFirst:
		return notable(news)
	case game.NextLevel != "":
		return notable(phrase.NextLevel(game))
	case game.Over():
		return notable(resultMessage(game))
	case game.Withheld:
		return notable(phrase.Sentence(flow.ErrMoveWithheld))
	case game.Hinting:
		return calm("Looking for a good move…")
	case hasHint(game):
		return notable(phrase.Hint(game, nameSquare))
	case advice != "":
		return notable(advice)
	case sidesJustChosen:
		return notable(phrase.SidesChosen(game.Round, names))
	case !board.Winnable():
		return notable(phrase.Unwinnable + " You can play on to the draw.")
	}
	return calm(turnMessage(game, nameSquare))
}

func resultMessage(game flow.State) string {
	message := phrase.Ending(game.Round, phrase.Players(game)) + " " + phrase.Verdict(game)
	if rating := phrase.OwnRating(game); rating != "" {
		message += " " + rating
	}
	return message
}

// turnMessage gives the last move, or says how the game begins.
func turnMessage(game flow.State, nameSquare phrase.Namer) string {
	board := game.Game

	switch {
	case board.Len() > 0:
		last := board.Last()
		return board.At(last).String() + " played " + nameSquare(last) + "."
	case !game.OwnTurn():
		return phrase.Players(game)[game.Actor()] + " moves first."
	case game.Allows(command.Undo):
		return "A fresh board. Undo brings the last game back."
	}
	return howToMove
}
