package model

import (
	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
	"tictactoe/view"
)

// The signs on empty squares.
const (
	forbiddenSign = "/"
	answerSign    = "*" // to a threat
	hintSign      = "?"
	betterSign    = "!" // than the move that was played
)

// howToMove is the message of a board on which nothing has happened yet.
const howToMove = "Click a square, or use the arrows and Enter."

// describeBoard describes a game with its forbidden squares and the given threats.
func describeBoard(game rules.Game, threats []coach.Threat) view.Board {
	board := view.Board{Game: game}
	for _, square := range forbiddenIn(game) {
		note := view.Note{Square: square, Text: forbiddenSign, Mark: rules.O, Quiet: true}
		board.Notes = append(board.Notes, note)
	}

	for _, threat := range threats {
		board.Threats = append(board.Threats, threat.Marks...)
		for _, square := range threat.Answers {
			note := view.Note{Square: square, Text: answerSign, Mark: threat.Mark, Quiet: true}
			board.Notes = append(board.Notes, note)
		}
	}
	return board
}

// shownThreats returns a game's threats, if the player wants them and may have them.
func shownThreats(app appState, game rules.Game) []coach.Threat {
	if !app.preferences.threats || app.game.InRoom() || app.withholds(game) {
		return nil
	}
	return threatsIn(game)
}

// statusMark returns the mark that the status is about: the winner, or else the one to move.
func statusMark(round match.Round) rules.Mark {
	if round.Over() {
		return round.Winner()
	}
	return round.Game.Turn()
}

// roundOf returns a position as a game with no clock and no opening rule.
func roundOf(game rules.Game) match.Round { return match.New(game, match.Host).Round }
