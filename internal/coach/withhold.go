package coach

import (
	"context"
	"errors"
	"time"

	"tictactoe/rules"
)

// ErrWithheld is why a pool gives a visitor nothing on a position.
var ErrWithheld = errors.New("the engine gives no help with a game that you are still playing online")

// Seated is somebody who may be playing other people.
type Seated interface {
	// LiveGames returns their unfinished games.
	LiveGames() []rules.Game
}

// For returns the same engines, for a visitor who gets no help with their live games.
// Those are asked for at each use, since they go on meanwhile.
func (p *Pool) For(visitor Seated) *Pool {
	guarded := *p
	guarded.visitor = visitor
	return &guarded
}

// likeness returns how a game resembles the live game that it is most like.
func (p *Pool) likeness(game rules.Game) likeness {
	if p.visitor == nil {
		return unlike
	}
	liveGames := p.visitor.LiveGames()
	if len(liveGames) == 0 {
		return unlike
	}

	began := time.Now()
	suspect := newSuspect(game)
	closest := unlike
	for _, live := range liveGames {
		closest = max(closest, suspect.likenessTo(live))
	}
	p.share.Charge(time.Since(began))
	return closest
}

// Withholds reports whether the visitor gets no advice on a game's present position.
func (p *Pool) Withholds(game rules.Game) bool { return p.likeness(game) != unlike }

// withholdsMove reports whether the computer must not move, since its move is advice too.
// It is more lenient in a game from an empty board, whose first moves are like any other's.
func (p *Pool) withholdsMove(game rules.Game) bool {
	const leastMarks = 3

	if game.HasSetup() {
		return p.Withholds(game)
	}
	return game.Len() >= leastMarks && p.likeness(game) >= sameEarly
}

// withholdsPuzzle reports whether a puzzle, or a game that goes on from it, is not to be
// judged. The built-in ones are the same for everybody, and tell nothing of any game.
func (p *Pool) withholdsPuzzle(puzzle Puzzle, game rules.Game) bool {
	fromAGame := puzzle.Source() == OwnGame || puzzle.Source() == SecondTry
	return fromAGame && (p.Withholds(puzzle.Game) || p.Withholds(game))
}

// recheckInterval is how soon a wait notices that a live game has ended.
const recheckInterval = time.Second

// AwaitAdvice returns once a game is not withheld, or when the context ends.
func (p *Pool) AwaitAdvice(ctx context.Context, game rules.Game) {
	waitWhile(ctx, func() bool { return p.Withholds(game) })
}

// AwaitMove returns once the computer may move in a game, or when the context ends.
func (p *Pool) AwaitMove(ctx context.Context, game rules.Game) {
	waitWhile(ctx, func() bool { return p.withholdsMove(game) })
}

func waitWhile(ctx context.Context, withheld func() bool) {
	for ctx.Err() == nil && withheld() {
		select {
		case <-time.After(recheckInterval):
		case <-ctx.Done():
		}
	}
}
