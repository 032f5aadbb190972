package store

import (
	"cmp"
	"time"

	"tictactoe/internal/match"
)

// Journal saves the games of one local match as they are played, a file for each.
type Journal struct {
	store    *Store
	opponent Opponent
	// current is the game on the board. cleared is the one before, which stays
	// open since Undo can bring it back.
	current, cleared ID
	// last is the match as it was last noted.
	last match.Round
}

// Journal begins to follow a match. The game has no ID unless it was resumed.
func (s *Store) Journal(g Game) *Journal {
	return &Journal{store: s, opponent: g.Opponent, current: cmp.Or(g.ID, NewID()), last: g.Round}
}

// Note saves the match as it now stands.
func (j *Journal) Note(round match.Round) {
	switch {
	case round.Number > j.last.Number:
		if j.opponent.Kind() == Computer && j.last.Opener() == match.Guest && !j.last.Begun() && j.last.Line.Len() <= max(j.last.OpeningLength(), 1) {
			j.store.Save(Game{ID: j.current}) // the computer's opening, which nobody answered
		}
		j.store.Release(j.cleared)
		j.current, j.cleared = NewID(), j.current
	case round.Number < j.last.Number:
		j.store.Save(Game{ID: j.current}) // at most the computer's opening move
		j.store.Release(j.current)
		j.current, j.cleared = j.cleared, ""
	}
	j.last = round
	j.store.Save(Game{ID: j.current, Round: round, Opponent: j.opponent})
}

// Close stops the clock, and lets other copies of the program open the match's games.
func (j *Journal) Close(now time.Time) {
	if j.last.Running() {
		j.Note(j.last.Paused(now))
	}
	j.store.Release(j.current)
	j.store.Release(j.cleared)
}
