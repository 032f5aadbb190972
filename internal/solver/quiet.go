package solver

// winsQuietlyBy reports whether a move of the side to move wins within so many moves, itself included.
// It need threaten nothing, since every reply on the board is tried.
func (s *Solver) winsQuietlyBy(at, moves int) bool {
	if moves < 2 || !s.board.allows(at, s.turn) {
		return false
	}

	defender := s.turn.Opponent()
	s.board.place(at, s.turn)
	defer s.board.remove(at)
	if s.FacesFour() {
		return false
	}

	for reply := range s.board.squares {
		if !s.board.allows(reply, defender) {
			continue
		}

		s.board.place(reply, defender)
		beaten := s.winsAfterReply(moves - 1)
		s.board.remove(reply)
		if !beaten {
			return false
		}
	}
	return true
}

// winsAfterReply reports whether the side to move wins within so many moves, once its quiet move has been answered.
func (s *Solver) winsAfterReply(moves int) bool {
	for threes := range mostThrees {
		if s.wins(attack{by: s.turn, moves: moves, threes: threes}) {
			return true
		}
	}

	// A four may only put the loss off, and its block is then another quiet move.
	blocks := s.board.fiveSquares(s.turn.Opponent())
	return len(blocks) == 1 && s.winsQuietlyBy(blocks[0], moves)
}
