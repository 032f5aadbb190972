package coach

import (
	"tictactoe/internal/solver"
	"tictactoe/rules"
)

// plainSolver is package solver as the tests of puzzles call it. The mark is always the side to move.
type plainSolver struct{ *solver.Solver }

func newSolver(game rules.Game) plainSolver { return plainSolver{solver.New(game)} }

func (s plainSolver) proves(first rules.Square, _ rules.Mark, moves int) bool {
	return s.Proves(first, moves)
}

func (s plainSolver) defences(rules.Mark) []rules.Square { return s.Defences() }
