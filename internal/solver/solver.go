// Package solver proves wins by counting marks in every five squares in a row, under freestyle,
// exactly five and Renju. After the first move it tries only fours and open threes, but against every defence.
//
// It shares nothing with the engine, so that each can check the other. Composing puzzles
// and testing them use it. The game does not.
package solver

import (
	"slices"

	"tictactoe/rules"
)

const (
	// LongestRefutation is the longest win, in the winner's moves, that Defences looks for.
	LongestRefutation = 8
	// mostThrees is how many open threes a proof may hold.
	mostThrees = 3
	// mostPositions is how many positions a solver examines in its life.
	mostPositions = 200_000
)

// Solver answers questions about one position, for the side to move. It does not know Caro.
type Solver struct {
	board *board
	turn  rules.Mark

	answers map[question]bool
	// lastWin has the move with which each attack last succeeded. It often does so again after another defence.
	lastWin map[attack]int
	// positionsLeft counts down. At zero nothing more is proved.
	positionsLeft int
}

// New returns a solver for the position that a game has reached, which must not be over.
func New(game rules.Game) *Solver {
	return &Solver{
		board:         newBoard(game),
		turn:          game.Turn(),
		answers:       map[question]bool{},
		lastWin:       map[attack]int{},
		positionsLeft: mostPositions,
	}
}

// FacesFour reports whether the opponent is about to make five.
func (s *Solver) FacesFour() bool { return s.board.fiveSquares(s.turn.Opponent()) != nil }

// Proves reports whether a first move is shown to force five within so many moves, itself included.
func (s *Solver) Proves(first rules.Square, moves int) bool {
	at := s.board.indexOf(first)
	if s.makesFive(at) {
		return moves > 0
	}

	// A proof with few threes is far quicker to find than one with many.
	for threes := range mostThrees + 1 {
		if s.winsBy(at, attack{by: s.turn, moves: moves, threes: threes}) {
			return true
		}
	}
	return s.winsQuietlyBy(at, moves)
}

// Defences returns the moves after which the opponent is not proved to win. It stops at
// the second, which is enough to tell whether there is only one.
// It returns none if the solver runs out of positions, since a move that loses would then seem to hold.
func (s *Solver) Defences() []rules.Square {
	const enough = 2
	var defences []rules.Square
	for at, square := range s.board.squares {
		if !s.board.allows(at, s.turn) || s.loses(at) {
			continue
		}
		if s.positionsLeft <= 0 {
			return nil
		}

		defences = append(defences, square)
		if len(defences) == enough {
			break
		}
	}
	return defences
}

// loses reports whether the opponent is proved to win after a move.
func (s *Solver) loses(at int) bool {
	if s.makesFive(at) {
		return false
	}

	opponent := s.turn.Opponent()
	// The cheapest come first. Each three multiplies the work, so it is paid for with fewer moves.
	refutations := []attack{
		{by: opponent, moves: LongestRefutation, threes: 0},
		{by: opponent, moves: LongestRefutation - 3, threes: 1},
		{by: opponent, moves: LongestRefutation, threes: 1},
		{by: opponent, moves: LongestRefutation - 1, threes: 2},
		{by: opponent, moves: LongestRefutation - 2, threes: 3},
	}

	s.board.place(at, s.turn)
	defer s.board.remove(at)
	return slices.ContainsFunc(refutations, s.wins)
}

func (s *Solver) makesFive(at int) bool { return slices.Contains(s.board.fiveSquares(s.turn), at) }
