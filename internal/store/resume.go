package store

import "context"

// Resume locks an unfinished game and returns it as it now is. With no ID it takes
// the newest that is not open elsewhere.
func (s *Store) Resume(ctx context.Context, id ID) (Game, error) {
	if id == "" {
		return s.resumeNewest(ctx)
	}
	return s.resume(id)
}

func (s *Store) resume(id ID) (Game, error) {
	// The lock comes first, so that nobody changes the game after it is read.
	if err := s.claim(id); err != nil {
		return Game{}, err
	}

	game, err := s.Game(id)
	if err == nil {
		err = game.resumeRefusal()
	}
	if err != nil {
		s.Release(id)
	}
	return game, err
}

// resumeNewest tries each unfinished game in turn. If none can be had, it says
// why the newest cannot.
func (s *Store) resumeNewest(ctx context.Context) (Game, error) {
	games, _ := s.Games(ctx)

	var refusals []error
	for _, listed := range games {
		if !listed.Resumable() {
			continue
		}
		game, err := s.resume(listed.ID)
		if err == nil {
			return game, nil
		}
		refusals = append(refusals, err)
	}

	if len(refusals) == 0 {
		return Game{}, ErrNothingToResume
	}
	return Game{}, refusals[0]
}
