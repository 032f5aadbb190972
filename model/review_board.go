package model

import (
	"strconv"

	"tictactoe/internal/coach"
	"tictactoe/rules"
	"tictactoe/view"
)

func (s *reviewScreen) describeBoard(app appState) view.Board {
	position := s.board.Position
	board := describeBoard(position, shownThreats(app, position))
	board.Numbered = s.numbered
	if s.exploring {
		board.Cursor = s.cursor
		board.Ghost = position.Turn()
	}

	if line := s.chosenLine(app); line != nil {
		board.Numbered = false // two sets of numbers would be taken for one
		board.Notes = append(board.Notes, numberLine(app, line, position.Turn())...)
		return board
	}

	if !s.numbered {
		board.Notes = append(board.Notes, s.advice(app)...)
	}
	if fault, ok := s.board.Mistake(); ok && !fault.OnBalance {
		board.Notes = append(board.Notes, view.Note{Square: fault.Better.Square, Text: betterSign})
	}
	if plays := s.playsInMessage(); len(plays) > 0 {
		board.Threats = append(board.Threats, plays[0].Marks()...)
	}
	return board
}

// playsInMessage returns the moves that explain the last one's verdict, unless the player is trying their own.
func (s *reviewScreen) playsInMessage() []coach.Play {
	if s.exploring || s.board.Library.On {
		return nil
	}
	fault, _ := s.board.Mistake()
	return fault.Shown
}

// chosenLine returns the moves of the option that is pointed at or selected, if one is.
func (s *reviewScreen) chosenLine(app appState) []rules.Square {
	index := s.selected - 1
	if app.pointer.Part == view.OnOption {
		index = app.pointer.Index
	}

	options := s.options()
	if index < 0 || index >= len(options) {
		return nil
	}
	return options[index].Moves
}

// advice returns the moves that the message is about, or for one who explores the best moves.
func (s *reviewScreen) advice(app appState) []view.Note {
	plays := s.playsInMessage()
	fault, _ := s.board.Mistake()

	// The engine may since have found a win that begins with another reply than the one in the message.
	namesNoWin := len(plays) > 0 && fault.WinIn == 0 && fault.OpponentWinIn == 0
	win, known := s.board.NamedWin()
	if known && app.hasPictures && !namesNoWin {
		return append(finishesOf(plays), numberLine(app, win.Moves, win.From.Turn())...)
	}
	if !s.exploring && !s.board.Library.On {
		return append(finishesOf(plays), numberPlays(plays)...)
	}

	var notes []view.Note
	for i, option := range s.options() {
		notes = append(notes, view.Note{Square: option.Moves[0], Text: strconv.Itoa(i + 1)})
	}
	return notes
}

func numberPlays(plays []coach.Play) []view.Note {
	var notes []view.Note
	for i, play := range plays {
		notes = append(notes, view.Note{Square: play.Square, Text: strconv.Itoa(i + 1), Mark: play.Mark})
	}
	return notes
}

// finishesOf marks where the fours of the first play would win.
func finishesOf(plays []coach.Play) []view.Note {
	if len(plays) == 0 {
		return nil
	}

	var notes []view.Note
	for _, square := range plays[0].Finishes() {
		notes = append(notes, view.Note{Square: square, Text: answerSign, Mark: plays[0].Mark, Quiet: true})
	}
	return notes
}
