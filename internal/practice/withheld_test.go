package practice

import (
	"errors"
	"testing"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/rules"
)

type seatedIn rules.Game

func (s seatedIn) LiveGames() []rules.Game { return []rules.Game{rules.Game(s)} }

func TestAWithheldPuzzleIsNeitherJudgedNorFailed(t *testing.T) {
	s := fork(t, "own-1")
	s.runner.Engines = s.runner.Engines.For(seatedIn(s.Game))

	for name, try := range map[string]func(){
		"a move": func() { s.place("a2") },
		"a hint": func() { s.ask(command.Hint) },
	} {
		try()
		untouched := s.Phase == Solving && s.Game == s.Puzzle.Game && s.Told == NoHint && !s.nudged
		if !untouched || !errors.Is(s.Refusal, coach.ErrWithheld) {
			t.Errorf("after %s: %+v", name, s.Attempt)
		}
	}
}
