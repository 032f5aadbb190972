package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/internal/practice"
	"tictactoe/internal/work"
	"tictactoe/rules"
)

// puzzleScreen is the screen of a puzzle, or of a second try at a move of a game.
type puzzleScreen struct {
	screenDefaults
	squarePicker
	attempt practice.Attempt
}

func newPuzzleScreen(attempt practice.Attempt) *puzzleScreen {
	return &puzzleScreen{squarePicker: newPuzzlePicker(attempt.Game), attempt: attempt}
}

func (s *puzzleScreen) receive(app appState, event work.Event) reply {
	r := s.step(app, event)
	if _, isNextPuzzle := event.(practice.ProgressLoaded); isNextPuzzle {
		s.squarePicker = newPuzzlePicker(s.attempt.Game)
	}
	return r
}

// step passes an event to the attempt, and takes the cursor to where a hint points.
func (s *puzzleScreen) step(app appState, event work.Event) reply {
	before := s.attempt
	attempt, effects := before.Step(event)
	s.attempt = attempt

	if attempt.Refusal != nil {
		return warn(phrase.Refusal(attempt.Refusal, app.namer(attempt.Game)))
	}
	if attempt.Told != before.Told {
		s.followHint()
	}
	return reply{effects: effects}
}

func (s *puzzleScreen) followHint() {
	variant := s.attempt.Game.Variant()

	switch s.attempt.Told {
	case practice.TheArea:
		s.moveTo(variant, s.attempt.Clue.Area.Middle())
	case practice.TheMove:
		s.moveTo(variant, s.attempt.Clue.Square)
	}
}

// offered returns the commands that have a button, the main one first.
func (s *puzzleScreen) offered() []command.ID {
	if s.attempt.Phase == practice.Solved {
		return s.offeredOnceSolved()
	}

	var ids []command.ID
	if s.attempt.Phase == practice.Refuted {
		ids = append(ids, command.Retry)
	}
	ids = append(ids, command.Hint)
	if s.attempt.Listed() {
		ids = append(ids, command.Skip)
	}
	return append(ids, command.LeaveBoard)
}

func (s *puzzleScreen) offeredOnceSolved() []command.ID {
	switch {
	case s.attempt.Listed():
		return []command.ID{command.NextPuzzle, command.Explore, command.LeaveBoard}
	case s.attempt.Game.Over():
		return []command.ID{command.LeaveBoard}
	}
	return []command.ID{command.PlayOn, command.LeaveBoard}
}

func (s *puzzleScreen) commands(appState) []command.ID {
	return slices.Concat(s.offered(), pickerKeys)
}

func (s *puzzleScreen) handle(app appState, in intent) reply {
	place := func(square rules.Square) reply {
		return s.step(app, flow.Asked{Command: command.Place, Square: square})
	}
	if r, taken := s.pick(app, s.attempt.Game.Variant(), in, place); taken {
		return r
	}

	start := s.attempt.Puzzle.Game
	switch in.command {
	case command.Hint, command.Retry, command.Skip, command.NextPuzzle:
		return s.step(app, flow.Asked{Command: in.command})
	case command.Explore:
		setUp, _ := rules.NewFrom(start.Variant(), start.Position()) // a puzzle is not over, so is a valid set-up
		return reply{open: analysePosition(app, setUp)}
	case command.PlayOn:
		return playOnAgainstComputer(app, s.attempt.Game, start.Turn())
	case command.LeaveBoard:
		return reply{back: true}
	}
	return reply{}
}
