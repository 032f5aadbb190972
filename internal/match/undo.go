package match

func (s State) canUndo(by Sides) bool {
	if s.Ending != OnBoard {
		return false
	}

	_, hasMoved := s.beforeLatestTurn(by)
	canUndoRestart := !s.Consent && s.Cleared.Game.Len() > 0
	return hasMoved || canUndoRestart
}

// undo takes back the sides' latest turn or, if they have had none, the restart.
// The clocks go back with the board.
func (s State) undo(by Sides) State {
	earlier, hasMoved := s.beforeLatestTurn(by)
	if hasMoved {
		s.Round = earlier.withTimesOfPosition()
		return s
	}

	s.Round = s.Cleared
	s.Cleared = Round{}
	return s
}

// TookBack reports whether a move or a choice has been undone since an earlier state of the same game.
func (r Round) TookBack(since Round) bool {
	return r.Number == since.Number && r.turns() < since.turns()
}

// beforeLatestTurn returns the game as it stood before the sides' latest move
// or choice, if they have made one.
func (r Round) beforeLatestTurn(by Sides) (Round, bool) {
	for r.Game.Len() > 0 {
		r = r.stepBack()
		if by.Has(r.Actor()) {
			return r, true
		}
	}
	return r, false
}

// stepBack takes back the latest mark or choice.
func (r Round) stepBack() Round {
	marks := r.Game.Len()
	justTookSide := r.Choices.Made && marks == r.OpeningLength()
	justChoseMore := r.Choices.More && marks == shortOpening

	switch {
	case justTookSide:
		r.First = r.Opener()
		r.Choices = Choices{More: r.Choices.More}
	case justChoseMore:
		r.Choices.More = false
	default:
		r.Game = r.Game.Rewind(marks - 1)
	}
	return r
}

func (s State) canRedo() bool {
	hasUndoneMoves := s.Line != s.Game
	return hasUndoneMoves && !s.Consent && !s.Choosing() && !s.Over()
}

// redo plays undone moves until it is the turn of one of the sides again, or a
// side must be chosen.
func (s State) redo(by Sides) State {
	for s.canRedo() {
		s.Round = s.stepOn()
		if by.Has(s.Actor()) {
			break
		}
	}
	return s
}

// stepOn plays the next undone move, with the clocks as they stood after it. If
// the log no longer has those, it counts as a move that is made now.
func (r Round) stepOn() Round {
	next := r
	next.Game = r.Line.Rewind(r.Game.Len() + 1)

	if r.log.at(r.turns()) == 0 {
		return next.settled(r)
	}
	return next.withTimesOfPosition()
}
