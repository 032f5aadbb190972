package model

import (
	"slices"

	"tictactoe/internal/command"
	"tictactoe/rules"
	"tictactoe/view"
)

// step takes an intent if it goes through the moves that there are.
func (s *reviewScreen) step(app appState, in intent) (_ reply, taken bool) {
	const (
		movesPerLine = 2 // of the move list
		movesPerPage = 10
	)
	shown := s.board.Position.Len()
	way := in.command.Step()

	switch in.command {
	case command.StepBack, command.StepOn, command.TakeBack, command.GoOn:
		return s.seek(shown + way), true
	case command.WheelUp, command.WheelDown:
		scrollsBoard := s.exploring && in.target.Part == view.OnSquare && s.boardScrolls()
		if !scrollsBoard {
			return s.seek(shown + way), true
		}
	case command.Up, command.Down:
		if !s.exploring {
			return s.seek(shown + movesPerLine*way), true
		}
	case command.PageUp, command.PageDown:
		return s.seek(shown + movesPerPage*way), true
	case command.First:
		return s.seek(0), true
	case command.Last:
		return s.seek(s.board.Line.Len()), true
	case command.NextVariation, command.PreviousVariation:
		s.pause()
		effects, err := s.board.OtherMove(way)
		return s.outcome(app, effects, err), true
	case command.Autoplay:
		return s.toggleAutoplay(), true
	case command.Speed, command.Slower, command.Faster:
		return s.changeSpeed(in.command), true
	case command.Click:
		return s.clickMove(in.target)
	}
	return reply{}, false
}

func (s *reviewScreen) boardScrolls() bool {
	return s.scroll.First.Row > 1 || s.scroll.Last.Row < s.board.Position.Variant().Rows()
}

// clickMove goes to a move of the list, the graph or the board, if that is what was clicked.
func (s *reviewScreen) clickMove(target view.Target) (_ reply, taken bool) {
	position := s.board.Position

	switch {
	case target.Part == view.OnMoves && target.Index > 0:
		s.pause()
		return reply{effects: s.board.SeekInGame(target.Index)}, true
	case target.Part == view.OnTriedMove:
		return s.seek(target.Index), true
	case target.Part == view.OnVariation:
		return s.enterVariation(target.Index), true
	case target.Part == view.OnSquare && position.At(target.Square) != rules.None:
		number := slices.Index(position.Moves(), target.Square) + 1 // a mark of the set-up leads to the start
		return s.seek(number), true
	}
	return reply{}, false
}

func (s *reviewScreen) enterVariation(index int) reply {
	variations := s.board.Variations()
	if index >= len(variations) {
		return reply{} // a server may be some frames behind
	}
	s.pause()
	return reply{effects: s.board.GoTo(variations[index].Start)}
}

// seek goes to the position after so many moves of the line, and stays there.
func (s *reviewScreen) seek(moves int) reply {
	s.pause()
	return reply{effects: s.board.Seek(moves)}
}
