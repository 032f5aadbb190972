package model

import (
	"tictactoe/internal/command"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
	"tictactoe/view"
)

// howToFollow is said when a whole line has been added.
const howToFollow = "Next, or the wheel, steps through the line."

// tryMoves takes an intent if it adds moves: the player's own, the engine's or the library's.
func (s *reviewScreen) tryMoves(app appState, in intent) (_ reply, taken bool) {
	switch {
	case in.command == command.Explore:
		s.explore()
		return reply{}, true
	case in.command == command.Engine:
		return reply{effects: s.board.SwitchEngine()}, true
	case in.command == command.Library:
		s.selected = 0
		return reply{effects: s.board.SwitchLibrary()}, true
	case in.command == command.ChooseLine:
		s.selected = wrap(s.selected+1, len(s.options())+1)
		return reply{}, true
	case in.command == command.PlayLine:
		return s.playOption(app, s.selected-1), true
	case in.command == command.Click && in.target.Part == view.OnOption:
		return s.playOption(app, in.target.Index), true
	case in.command == command.ShowWin:
		s.pause()
		effects, err := s.board.ShowWin()
		return s.following(s.outcome(app, effects, err)), true
	}
	return s.pickSquare(app, in)
}

// pickSquare takes an intent if it is about a square. Any such intent begins exploring.
func (s *reviewScreen) pickSquare(app appState, in intent) (_ reply, taken bool) {
	switch in.command {
	case command.Paste:
		if _, err := rules.ParseSquare(in.text); err != nil {
			return reply{}, false // it may be a game
		}
	case command.Type:
		if !s.exploring {
			return reply{}, true // most letters are commands now, so none may seem to begin a square
		}
	case command.Click:
		if in.target.Square == (rules.Square{}) {
			return reply{}, true
		}
	}

	play := func(square rules.Square) reply {
		effects, err := s.board.Play(square)
		return s.outcome(app, effects, err)
	}
	r, taken := s.pick(app, s.board.Position.Variant(), in, play)
	if taken {
		s.pause()
		s.exploring = true
		s.selected = 0
	}
	return r, taken
}

func (s *reviewScreen) explore() {
	if !s.exploring {
		s.cursor = newSquarePicker(s.board.Position).cursor
	}
	s.pause()
	s.exploring = true
}

// options returns the lines of play that are on offer: the library's moves, or else the engine's.
func (s *reviewScreen) options() []view.Option {
	const mostPlayed = 5
	var options []view.Option

	if s.board.Library.On {
		played := s.board.Library.Played
		for _, next := range played[:min(len(played), mostPlayed)] {
			remark := phrase.PlayedIn(s.board.Position, next)
			options = append(options, view.Option{Moves: []rules.Square{next.Move}, Remark: remark})
		}
		return options
	}

	if s.hidesEngine() {
		return nil
	}
	for _, line := range s.board.Engine.Lines {
		options = append(options, view.Option{Figure: phrase.Prospect(s.board.Position, line), Moves: line.Line})
	}
	return options
}

// hidesEngine spares a child the rows of numbers in a review at 3x3, until they explore.
func (s *reviewScreen) hidesEngine() bool {
	isReview := s.board.InGame() && !s.board.Game.Analysis && !s.exploring
	return isReview && s.board.Position.Variant().IsClassic()
}

// playOption adds a line, and goes to its first move.
func (s *reviewScreen) playOption(app appState, index int) reply {
	options := s.options()
	if index < 0 || index >= len(options) {
		return reply{} // the lines have changed since they were drawn
	}
	moves := options[index].Moves

	s.pause()
	s.cursor = moves[0]
	effects, err := s.board.Follow(s.board.Position, moves)
	r := s.outcome(app, effects, err)
	if len(moves) == 1 {
		return r
	}
	return s.following(r)
}

// following adds how to go on, unless the reply has something to say.
func (s *reviewScreen) following(r reply) reply {
	if r.notice.Text == "" && s.board.Position != s.board.Line {
		r.notice = calm(howToFollow)
	}
	return r
}
