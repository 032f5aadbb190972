package flow

import (
	"tictactoe/internal/match"
	"tictactoe/internal/work"
)

// Consulted says that the player has opened the game on the analysis board, where the engine is.
type Consulted struct{ work.IsEvent }

// withHelp marks a game against the computer as helped, and saves that. People who
// play each other see any help, and there is no level to beat.
func (s State) withHelp() (State, []work.Effect) {
	if !s.AgainstComputer() || !s.CanBeHelped() {
		return s, nil
	}

	s.Helped = true
	return s, []work.Effect{saveGame{round: s.Round}, CheckSaves{}}
}

// gaveAnotherTry reports whether a request has let the player try again what they had
// played before. To step back and forth through a game that they have won is no such thing.
func (s State) gaveAnotherTry(before match.Round) bool {
	leftWonLine := s.Number == before.Number && before.LineIsWon()
	goesBack := s.TookBack(before) || leftWonLine
	return s.AgainstComputer() && goesBack && !s.LineIsWon()
}
