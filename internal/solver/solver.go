// Package solver proves freestyle wins by counting marks in every five squares in a row.
// It tries only fours and open threes, but against every defence.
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
	LongestRefutation = 6
	// mostThrees is how many open threes a proof may hold.
	mostThrees = 3
	// mostPositions is how many positions a solver examines in its life.
	mostPositions = 60_000
)

// Solver answers questions about one position, for the side to move.
type Solver struct {
	board *board
	turn  rules.Mark

	answers map[question]bool
	// positionsLeft counts down. At zero nothing more is proved.
	positionsLeft int
}

// An attack is an attempt to make five within so many moves, of which so many may be open threes.
type attack struct {
	by     rules.Mark
	moves  int
	threes int
}

// A question is whether an attack succeeds in the position that has a hash.
type question struct {
	hash   uint64
	attack attack
}

// New returns a solver for the position that a game has reached.
func New(game rules.Game) *Solver {
	return &Solver{
		board:         newBoard(game),
		turn:          game.Turn(),
		answers:       map[question]bool{},
		positionsLeft: mostPositions,
	}
}

// FacesFour reports whether the opponent is about to make five.
func (s *Solver) FacesFour() bool { return s.board.fiveSquares(s.turn.Opponent()) != nil }

// Proves reports whether a first move is shown to force five within so many moves, itself included.
func (s *Solver) Proves(first rules.Square, moves int) bool {
	at := s.board.indexOf(first)
	// A proof with few threes is far quicker to find than one with many.
	for threes := range mostThrees + 1 {
		if s.winsBy(at, attack{by: s.turn, moves: moves, threes: threes}) {
			return true
		}
	}
	return false
}

// Defences returns the moves after which the opponent is not proved to win. It stops at
// the second, which is enough to tell whether there is only one.
func (s *Solver) Defences() []rules.Square {
	const enough = 2
	var defences []rules.Square
	for at, square := range s.board.squares {
		if s.board.marks[at] != rules.None || s.loses(at) {
			continue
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
	opponent := s.turn.Opponent()
	refutations := []attack{
		{by: opponent, moves: LongestRefutation, threes: 0},
		{by: opponent, moves: LongestRefutation, threes: 1},
		{by: opponent, moves: LongestRefutation - 1, threes: 2},
	}

	s.board.place(at, s.turn)
	defer s.board.remove(at)
	return slices.ContainsFunc(refutations, s.wins)
}

// wins reports whether an attack succeeds, with the attacker to move.
func (s *Solver) wins(a attack) bool {
	if s.board.fiveSquares(a.by) != nil {
		return a.moves > 0
	}
	if a.moves < 2 || s.positionsLeft <= 0 {
		return false
	}

	q := question{hash: s.board.hash, attack: a}
	if answer, ok := s.answers[q]; ok {
		return answer
	}

	s.positionsLeft--
	answer := slices.ContainsFunc(s.attackingMoves(a), func(at int) bool { return s.winsBy(at, a) })
	s.answers[q] = answer
	return answer
}

// attackingMoves returns the block of the defender's four if there is one, and else the attacker's threats.
func (s *Solver) attackingMoves(a attack) []int {
	blocks := s.board.fiveSquares(a.by.Opponent())
	if blocks != nil {
		return blocks
	}

	moves := s.board.fourSquares(a.by)
	if a.allowsThree() {
		moves = append(moves, s.board.threeSquares(a.by)...)
	}
	return moves
}

// allowsThree reports whether there is time for an open three, an open four and a five.
func (a attack) allowsThree() bool { return a.threes > 0 && a.moves >= 3 }

// winsBy reports whether an attack succeeds that begins on a square.
func (s *Solver) winsBy(at int, a attack) bool {
	defender := a.by.Opponent()
	s.board.place(at, a.by)
	defer s.board.remove(at)

	if s.board.fiveSquares(defender) != nil {
		return false
	}
	fives := s.board.fiveSquares(a.by)
	if len(fives) > 1 {
		return true
	}
	if len(fives) == 1 {
		return s.beatsAll(fives, attack{by: a.by, moves: a.moves - 1, threes: a.threes})
	}

	if !a.allowsThree() || !s.hasOpenThree(a.by) {
		return false
	}
	// Any move but these neither touches the open four to come nor makes a four, and so loses to it.
	defences := append(s.board.fourSquares(a.by), s.board.fourSquares(defender)...)
	return s.beatsAll(defences, attack{by: a.by, moves: a.moves - 1, threes: a.threes - 1})
}

// beatsAll reports whether the rest of an attack succeeds after each of the defences.
func (s *Solver) beatsAll(defences []int, rest attack) bool {
	for _, at := range defences {
		s.board.place(at, rest.by.Opponent())
		beaten := s.wins(rest)
		s.board.remove(at)
		if !beaten {
			return false
		}
	}
	return true
}

// hasOpenThree reports whether a mark has a move that leaves two ways to make five.
func (s *Solver) hasOpenThree(mark rules.Mark) bool {
	return slices.ContainsFunc(s.board.fourSquares(mark), func(at int) bool {
		s.board.place(at, mark)
		defer s.board.remove(at)
		return len(s.board.fiveSquares(mark)) > 1
	})
}
