package match

// before returns the game as it stood before the sides' latest move or choice, if they have made one.
func (r Round) before(by Sides) (Round, bool) {
	for {
		var ok bool
		if r, ok = r.stepBack(); !ok || by.Has(r.Actor()) {
			return r, ok
		}
	}
}

func (s State) canUndo(by Sides) bool {
	_, moved := s.before(by)
	return s.Ending == OnBoard && (moved || !s.Consent && s.Cleared.Game.Len() > 0)
}

func (s State) undo(by Sides) State {
	if earlier, moved := s.before(by); moved {
		s.Round = earlier
	} else {
		s.Round, s.Cleared = s.Cleared, Round{}
	}
	return s
}

func (s State) canRedo() bool { return !s.Consent && s.Line != s.Game && !s.Choosing() && !s.Over() }

// redo replays moves until it is the turn of one of the sides again, or a side must be chosen.
func (s State) redo(by Sides) State {
	for first := true; s.canRedo() && (first || !by.Has(s.Actor())); first = false {
		s.Game = s.Line.Rewind(s.Game.Len() + 1)
	}
	return s
}
