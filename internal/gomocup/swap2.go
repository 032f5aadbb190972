package gomocup

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// openingLengths is how many stones stand on the board at each of Swap2's decisions.
var openingLengths = []int{0, 3, 5}

// openingLevel returns who decides an opening. Levels count nodes and not time, so a higher one could overrun.
func openingLevel(allowed time.Duration) coach.Level {
	switch {
	case allowed < 100*time.Millisecond:
		return "6"
	case allowed < time.Second:
		return "7"
	}
	return coach.Hard
}

// answerSwap2 reads the stones of an opening, and replies with the points that the
// engine adds, or with SWAP if it takes O.
func (s *session) answerSwap2(ctx context.Context) (string, error) {
	points, err := s.readUntilDone()
	if err != nil {
		return "", err
	}
	variant, err := s.variant()
	if err != nil {
		return "", err
	}
	state, err := replayOpening(variant, points)
	if err != nil {
		return "", err
	}

	seat := state.Actor()
	state, err = s.decideOpening(ctx, state)
	if err != nil {
		return "", err
	}
	position := state.Game.Position()

	// X moves next after any opening, so the engine has taken X if the turn is still its own.
	if state.Actor() == seat {
		asX := s.board
		asX.own = position.X
		asX.opponents = position.O
		return s.move(ctx, asX)
	}

	s.board.own = position.O
	s.board.opponents = position.X
	added := state.Game.Moves()[len(points):]
	if len(added) == 0 {
		return "SWAP", nil
	}
	return formatPoints(added), nil
}

// replayOpening returns a match of Swap2 in which the points have been played.
func replayOpening(variant rules.Variant, points []string) (match.State, error) {
	if !slices.Contains(openingLengths, len(points)) {
		return match.State{}, errors.New("an opening has 0, 3 or 5 stones")
	}

	terms := match.Terms{Variant: variant, Opening: match.Swap2}
	state := match.State{Round: terms.Begin(match.Host)}
	for _, point := range points {
		square, err := parsePoint(point)
		if err != nil {
			return match.State{}, err
		}
		// A fourth stone means that the second player chose to place two more.
		if state.Choosing() {
			state, _ = state.Apply(match.Both, match.Request{Kind: match.PlaceMore})
		}
		state, err = state.Apply(match.Both, match.Request{Kind: match.Move, Square: square})
		if err != nil {
			return match.State{}, err
		}
	}
	return state, nil
}

// decideOpening takes the opening's steps for as long as they belong to the seat that is to act.
func (s *session) decideOpening(ctx context.Context, state match.State) (match.State, error) {
	allowed := s.settings.limits(s.board.vacant()).Time
	computer := coach.Opponent{Level: openingLevel(allowed), Seed: rand.Uint64()}

	engines := coach.NewPool(1)
	seat := state.Actor()
	for state.Stage() != match.Playing && state.Actor() == seat {
		next, err := state.Apply(match.Both, engines.Act(ctx, state.Round, computer))
		if err != nil {
			return match.State{}, err
		}
		state = next
	}
	return state, nil
}
