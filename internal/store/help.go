package store

import "time"

// NoteHelp marks an unfinished game against the computer as helped, since the engine is about
// to look at it. It leaves alone a game that is being played, here or elsewhere.
func (s *Store) NoteHelp(id ID) {
	game, err := s.Game(id)
	if err != nil || !game.wouldBeHelped() || s.folder.isOpen(id.gamePath()) {
		return
	}

	game, err = s.resume(id, Opponent.resumeRefusal)
	if err != nil {
		return
	}
	defer s.Release(id)

	// No move has been made, so the game keeps its time and its place in History.
	game.Helped = true
	s.save(game, func() time.Time { return game.Updated }, unguarded)
}

func (g Game) wouldBeHelped() bool { return g.Opponent.Kind() == Computer && g.CanBeHelped() }
