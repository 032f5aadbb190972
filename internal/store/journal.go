package store

import (
	"time"

	"tictactoe/internal/match"
)

// Journal saves the games of one local match as they are played, a file for each.
type Journal struct {
	store    *Store
	opponent Opponent
	// current is the game on the board.
	current *draft
	// previous is the game before, which stays open since Undo can bring it back.
	previous *draft
	// last is the match as it was last noted.
	last match.Round
}

// Journal begins to follow a match. The game has no ID unless it was resumed.
func (s *Store) Journal(g Game) *Journal {
	if g.ID == "" {
		g.ID = NewID()
	}
	return &Journal{store: s, opponent: g.Opponent, current: s.draftOf(g), last: g.Round}
}

// NameOpponent says who plays, where that is not known until they come.
func (j *Journal) NameOpponent(name string) { j.opponent.Name = name }

// Note saves the match as it stands at a moment.
func (j *Journal) Note(round match.Round, now time.Time) {
	switch {
	case round.Number > j.last.Number:
		j.beginNextGame()
	case round.Number < j.last.Number:
		j.returnToPreviousGame()
	}

	j.last = round
	j.current.save(Game{Round: round.Paused(now), Opponent: j.opponent})
}

// Close stops the clock, and lets other copies of the program open the match's games.
func (j *Journal) Close(now time.Time) {
	if j.last.Running() {
		j.Note(j.last.Paused(now), now)
	}

	j.current.release()
	j.previous.release()
}

func (j *Journal) beginNextGame() {
	if j.onlyComputerHasPlayed() {
		j.current.forget()
	}

	j.previous.release()
	j.previous = j.current
	j.current = j.store.draftOf(Game{ID: NewID()})
}

// returnToPreviousGame follows the undoing of a restart. The game that is given
// up has at most the computer's opening.
func (j *Journal) returnToPreviousGame() {
	j.current.forget()

	j.current.release()
	j.current = j.previous
	if j.current == nil { // the match was resumed after that game
		j.current = j.store.draftOf(Game{ID: NewID()})
	}
	j.previous = nil
}

// onlyComputerHasPlayed reports whether the game is the computer's opening and
// no more, not even an answer that was undone.
func (j *Journal) onlyComputerHasPlayed() bool {
	computerOpened := j.opponent.Kind() == Computer && j.last.Opener() == match.Guest
	openingMarks := max(j.last.OpeningLength(), 1) // without Swap2, the first move
	answered := j.last.Begun() || j.last.Line.Len() > openingMarks
	return computerOpened && !answered
}
