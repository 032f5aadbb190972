package gomocup

import (
	"errors"
	"math/rand/v2"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// swap2 answers SWAP2BOARD, by taking the opening's steps for as long as they are the engine's.
func (b *brain) swap2(points []string) (string, error) {
	variant, err := b.variant(b.board)
	if err != nil {
		return "", err
	}
	if n := len(points); n != 0 && n != 3 && n != 5 {
		return "", errors.New("an opening has 0, 3 or 5 stones")
	}
	state := match.State{Round: match.Terms{Variant: variant, Opening: match.Swap2}.Begin(match.Host)}
	for _, point := range points {
		if state.Choosing() {
			state, _ = state.Apply(match.Both, match.Request{Kind: match.PlaceMore})
		}
		n, err := numbers(point, 2)
		if err == nil {
			state, err = state.Apply(match.Both, match.Request{Kind: match.Move, Square: rules.Square{Row: n[1] + 1, Column: n[0] + 1}})
		}
		if err != nil {
			return "", err
		}
	}
	// With little time a lower level chooses, since levels count nodes.
	opponent := coach.Opponent{Level: coach.Hard, Seed: rand.Uint64()}
	if limits := b.settings.limits(b.board.vacant()); limits.Time.Seconds() < 1 {
		opponent.Level = "6"
	}
	engines, seat := coach.NewPool(1), state.Actor()
	for state.Stage() != match.Playing && state.Actor() == seat {
		if state, err = state.Apply(match.Both, engines.Act(b.ctx, state.Round, opponent)); err != nil {
			return "", err
		}
	}
	position := state.Game.Position()
	b.board.own, b.board.other = position.O, position.X
	if state.Stage() == match.Playing && state.Actor() == seat {
		return b.move(board{variant: b.board.variant, own: position.X, other: position.O, started: true})
	}
	var placed []string
	for _, move := range state.Game.Moves()[len(points):] {
		placed = append(placed, pointName(move))
	}
	if placed == nil {
		return "SWAP", nil
	}
	return strings.Join(placed, " "), nil
}
