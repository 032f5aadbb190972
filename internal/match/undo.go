package match

// undoDepth returns how many moves remain once the sides' latest move is taken
// back. It is negative if they have not moved.
func (s State) undoDepth(by Sides) int {
	n := s.Game.Len() - 1
	if n >= 0 && !by.Has(s.mover(n)) {
		n--
	}
	return n
}

func (s State) canUndo(by Sides) bool {
	restorable := !s.Consent && s.Cleared.Game.Len() > 0
	return s.Ending == OnBoard && (s.undoDepth(by) >= 0 || restorable)
}

func (s State) undo(by Sides) State {
	if n := s.undoDepth(by); n >= 0 {
		s.Game = s.Game.Rewind(n)
	} else {
		s.Round, s.Cleared = s.Cleared, Round{}
	}
	return s
}

// redo replays moves until it is the turn of one of the sides again.
func (s State) redo(by Sides) State {
	n := s.Game.Len() + 1
	if !by.Has(s.mover(n)) {
		n++
	}
	s.Game = s.Line.Rewind(n)
	return s
}
