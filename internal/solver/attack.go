package solver

import (
	"slices"

	"tictactoe/rules"
)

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

// allowsThree reports whether there is time for an open three, an open four and a five.
func (a attack) allowsThree() bool { return a.threes > 0 && a.moves >= 3 }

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
	s.answers[q] = s.hasWinningMove(a)
	return s.answers[q]
}

func (s *Solver) hasWinningMove(a attack) bool {
	moves := s.attackingMoves(a)
	likeliest := slices.Index(moves, s.lastWin[a])
	if likeliest > 0 {
		moves[0], moves[likeliest] = moves[likeliest], moves[0]
	}

	for _, at := range moves {
		if s.winsBy(at, a) {
			s.lastWin[a] = at
			return true
		}
	}
	return false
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

// winsBy reports whether an attack succeeds that begins with a four or an open three on a square.
func (s *Solver) winsBy(at int, a attack) bool {
	if a.moves < 2 || !s.board.allows(at, a.by) {
		return false
	}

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

// beatsAll reports whether the rest of an attack succeeds after each of the defences. One that is forbidden is none.
func (s *Solver) beatsAll(defences []int, rest attack) bool {
	defender := rest.by.Opponent()
	for _, at := range defences {
		if !s.board.allows(at, defender) {
			continue
		}

		s.board.place(at, defender)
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
		ways := len(s.board.fiveSquares(mark))
		s.board.remove(at)
		return ways > 1 && s.board.staysAllowed(at, mark)
	})
}
