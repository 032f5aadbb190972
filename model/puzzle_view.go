package model

import (
	"fmt"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/rules"
	"tictactoe/view"
)

func (s *puzzleScreen) describe(app appState) view.Screen {
	puzzle := s.attempt.Puzzle
	solved := s.attempt.Phase == practice.Solved

	body := view.Play{
		Board:      s.board(app),
		Title:      s.title(),
		Status:     s.status(),
		Mark:       s.solver(),
		Over:       solved,
		Players:    []view.Player{{Mark: s.solver(), Name: puzzleTask(puzzle), IsTask: true}},
		NoScore:    true,
		NoMoveList: true,
		Buttons:    buttonsBy(s.button, s.offered()),
		Scroll:     s.scroll,
	}
	if !solved {
		body.Text = []string{puzzle.Text}
	}

	return view.Screen{Body: body, Message: s.message(app), Keys: s.keyHelp()}
}

// solver returns the player's mark.
func (s *puzzleScreen) solver() rules.Mark { return s.attempt.Puzzle.Game.Turn() }

// puzzleTask returns a lesson's title, or what a puzzle asks for.
func puzzleTask(puzzle coach.Puzzle) string {
	if puzzle.Title != "" {
		return puzzle.Title
	}
	return phrase.Aim(puzzle)
}

func (s *puzzleScreen) title() string {
	source := phrase.Source(s.attempt.Puzzle)
	place := s.attempt.Place
	if place.Count == 0 {
		return source
	}
	return fmt.Sprintf("%s %d of %d", source, place.Number, place.Count)
}

func (s *puzzleScreen) status() string {
	switch s.attempt.Phase {
	case practice.Refuted:
		return "Not that"
	case practice.Solved:
		return "Solved"
	}
	return s.solver().String() + " to move"
}

func (s *puzzleScreen) board(app appState) view.Board {
	game := s.attempt.Game
	board := describeBoard(game, shownThreats(app, game))
	board.Cursor = s.cursor

	switch s.attempt.Phase {
	case practice.Solving:
		board.Ghost = s.solver()
		board.Notes = append(board.Notes, view.Note{Square: s.attempt.Hint, Text: hintSign})
	case practice.Refuted:
		board.Notes = numberLine(app, s.attempt.Ruling.Line, game.Turn())
	}
	return board
}

func (s *puzzleScreen) message(app appState) view.Message {
	attempt := s.attempt
	atStart := attempt.Phase == practice.Solving && attempt.Game == attempt.Puzzle.Game
	untried := atStart && attempt.Hint == rules.Square{}

	// An untried lesson's text is already in the panel.
	if untried && attempt.Puzzle.Text != "" {
		return calm(howToMove)
	}
	return notable(phrase.Practice(attempt, app.namer(attempt.Game)))
}

// mainButton returns the command that Enter stands for, or None while it places a mark.
func (s *puzzleScreen) mainButton() command.ID {
	switch {
	case s.attempt.Phase == practice.Refuted:
		return command.Retry
	case s.attempt.Phase == practice.Solved && s.listed():
		return command.NextPuzzle
	}
	return command.None
}

func (s *puzzleScreen) button(id command.ID) view.Button {
	b := button(id)
	b.Focused = id == s.mainButton()
	return b
}

func (s *puzzleScreen) keyHelp() []view.Button {
	if main := s.mainButton(); main != command.None {
		return keyHelp(command.LeaveBoard, button(main))
	}
	return keyHelp(command.LeaveBoard, moveKeys, button(command.Place))
}
