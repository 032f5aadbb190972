package store

import (
	"context"
	"errors"
	"slices"
)

// refusal returns why a game cannot go on in some way, or nil if it can.
type refusal func(against Opponent, over bool) error

// Resume locks an unfinished game and returns it as it now is. With no ID it takes
// the newest that is not open elsewhere.
func (s *Store) Resume(ctx context.Context, id ID) (Game, error) {
	if id != "" {
		return s.resume(id, Opponent.resumeRefusal)
	}

	games, _ := s.List(ctx)
	game, err := s.resumeNewest(games, Opponent.resumeRefusal)
	if errors.Is(err, ErrNothingToResume) && slices.ContainsFunc(games, (*Summary).UnfinishedInvited) {
		return Game{}, ErrInvitedGame
	}
	return game, err
}

// ResumeInvited is Resume for a game with an invited friend.
func (s *Store) ResumeInvited(ctx context.Context, id ID) (Game, error) {
	if id != "" {
		return s.resume(id, Opponent.invitationRefusal)
	}

	games, _ := s.List(ctx)
	game, err := s.resumeNewest(games, Opponent.invitationRefusal)
	if errors.Is(err, ErrNothingToResume) {
		return Game{}, ErrNoInvitedGame
	}
	return game, err
}

func (s *Store) resume(id ID, refuse refusal) (Game, error) {
	// The lock comes first, so that nobody changes the game after it is read.
	if err := s.claim(id); err != nil {
		return Game{}, err
	}

	game, err := s.Game(id)
	if err == nil {
		err = refuse(game.Opponent, game.Over())
	}
	if err != nil {
		s.Release(id)
	}
	return game, err
}

// resumeNewest tries each unfinished game in turn. If none can be had, it says
// why the newest cannot.
func (s *Store) resumeNewest(games []*Summary, refuse refusal) (Game, error) {
	var refusals []error
	for _, game := range games {
		if refuse(game.Opponent, game.Over()) != nil {
			continue
		}
		resumed, err := s.resume(game.ID, refuse)
		if err == nil {
			return resumed, nil
		}
		refusals = append(refusals, err)
	}

	if len(refusals) == 0 {
		return Game{}, ErrNothingToResume
	}
	return Game{}, refusals[0]
}
