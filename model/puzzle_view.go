package model

import (
	"fmt"
	"slices"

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
		Players:    []view.Player{{Mark: s.solver(), Name: phrase.Task(puzzle), IsTask: true}},
		Remark:     s.remark(),
		NoScore:    true,
		NoMoveList: true,
		Buttons:    buttonsBy(s.button, s.offered()),
		Scroll:     s.scroll,
		Text:       s.text(),
	}

	return view.Screen{Body: body, Message: s.message(app), Keys: s.keyHelp()}
}

// solver returns the player's mark.
func (s *puzzleScreen) solver() rules.Mark { return s.attempt.Puzzle.Game.Turn() }

func (s *puzzleScreen) title() string {
	attempt := s.attempt
	source := phrase.Source(attempt.Puzzle)

	switch {
	case !attempt.Listed():
		return source
	case attempt.IsDaily():
		return phrase.DailyTitle + ", " + attempt.Learner.Today.Format("2 Jan")
	case attempt.Puzzle.Source() == coach.Composed:
		return withRules(numberedSource(attempt.Learner, &attempt.Puzzle), attempt.Game.Variant())
	}

	place := attempt.Learner.PlaceOf(&attempt.Puzzle)
	return fmt.Sprintf("%s %d of %d", source, place.Number, place.Count)
}

// withRules adds a puzzle's rules to a text about it, unless they are the usual ones.
func withRules(text string, variant rules.Variant) string {
	if variant.Rules() == rules.Freestyle {
		return text
	}
	return text + ", " + phrase.RuleSet(variant.Rules())
}

// remark gives the puzzle's rating, until the player's own takes its place.
func (s *puzzleScreen) remark() string {
	rating := s.attempt.Puzzle.Rating
	if rating == 0 || s.attempt.Phase == practice.Solved {
		return ""
	}
	return fmt.Sprintf("Estimated rating %d", rating)
}

// text returns the paragraphs of the panel.
func (s *puzzleScreen) text() []string {
	attempt := s.attempt
	variant := attempt.Game.Variant()

	switch {
	case attempt.Phase == practice.Solved:
		return phrase.Aftermath(attempt)
	case attempt.Puzzle.Text != "":
		return []string{attempt.Puzzle.Text}
	case attempt.Told > practice.TheIdea:
		return []string{phrase.Capital(phrase.Idea(attempt.Clue))} // the message has gone on to the next step
	case variant.Rules() != rules.Freestyle:
		return []string{phrase.Goal(variant)}
	}
	return nil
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
		board.Notes = slices.Concat(s.areaNotes(), board.Notes, s.moveNotes())
	case practice.Refuted:
		board.Notes = numberLine(app, s.attempt.Ruling.Line, game.Turn())
	}
	return board
}

// areaNotes marks the squares that the second step of a hint leaves.
func (s *puzzleScreen) areaNotes() []view.Note {
	if s.attempt.Told != practice.TheArea {
		return nil
	}

	game := s.attempt.Game
	var notes []view.Note
	for square := range game.Variant().Squares() {
		if s.attempt.Clue.Area.Contains(square) && game.At(square) == rules.None {
			notes = append(notes, view.Note{Square: square, Text: hintSign, Mark: s.solver(), Quiet: true})
		}
	}
	return notes
}

func (s *puzzleScreen) moveNotes() []view.Note {
	if s.attempt.Told != practice.TheMove {
		return nil
	}
	return []view.Note{{Square: s.attempt.Clue.Square, Text: hintSign}}
}

func (s *puzzleScreen) message(app appState) view.Message {
	attempt := s.attempt
	atStart := attempt.Phase == practice.Solving && attempt.Game == attempt.Puzzle.Game
	untried := atStart && attempt.Told == practice.NoHint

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
	case s.attempt.Phase == practice.Solved && s.attempt.Listed():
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
