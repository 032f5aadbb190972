package coach

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Opponent is a level of play, and the seed that varies it.
type Opponent struct {
	Level Level
	Seed  uint64
	// Repeatable gives a search all its nodes however busy the machine is.
	Repeatable bool
}

// Allowance returns how long the player to move can afford to think, or 0 if there is no hurry.
func Allowance(r match.Round) time.Duration {
	const movesAhead = 25
	if !r.Running() {
		return 0
	}
	left := r.Times()[r.Actor()]
	return max(min(left/movesAhead+r.Clock.Increment/2, left/2), time.Millisecond)
}

// Act returns the opponent's move, or its choice in an opening, in a game that is not over.
// The caller checks the context.
func (p *Pool) Act(ctx context.Context, r match.Round, o Opponent) (request match.Request) {
	game := r.Game
	random := rand.New(rand.NewPCG(o.Seed, (uint64(r.Number)<<16|uint64(game.Len())+1)*0x9E3779B97F4A7C15))
	if game.Variant().IsClassic() {
		moves := classicChoices(game, o.Level, random)
		return match.Request{Kind: match.Move, Square: moves[random.IntN(len(moves))]}
	}
	// A move never waits for its share, since the player would wait with it.
	p.share.Charge(p.borrow(ctx, func(w *worker, divisor int) {
		s := o.Level.skill()
		if !o.Repeatable {
			s.nodes = shared(s.nodes, divisor)
		}
		if r.Stage() != match.Playing {
			request = w.open(ctx, r, max(s.nodes, leastOpeningNodes), random)
		} else {
			request = match.Request{Kind: match.Move, Square: w.move(ctx, game, s, Allowance(r), random)}
		}
	}))
	return request
}

func (w *worker) move(ctx context.Context, game rules.Game, s skill, allowed time.Duration, random *rand.Rand) rules.Square {
	if game.Len() == 0 && !game.HasSetup() {
		return near(game.Variant().Center(), 1, random)
	}
	if random.Float64() < s.unsearched {
		if square := s.unsearchedMove(&w.survey, game, random); square != (rules.Square{}) {
			return square
		}
	}
	return w.search(ctx, game, engine.Limits{Nodes: max(s.nodes, 1), Time: allowed, Noise: s.noise, Seed: random.Uint64()}).Move
}

func near(s rules.Square, reach int, random *rand.Rand) rules.Square {
	return rules.Square{Row: s.Row + random.IntN(2*reach+1) - reach, Column: s.Column + random.IntN(2*reach+1) - reach}
}

const leastOpeningNodes = 256

// open takes a step of Swap2: the better side, or a mark that leaves neither side better.
func (w *worker) open(ctx context.Context, r match.Round, nodes int, random *rand.Rand) match.Request {
	const even, tries = 25, 10
	game := r.Game
	if r.Choosing() {
		switch forX := w.search(ctx, game, engine.Limits{Nodes: nodes}).Score; {
		case r.Stage() == match.FirstChoice && forX > -even && forX < even:
			return match.Request{Kind: match.PlaceMore}
		case forX > 0:
			return match.Request{Kind: match.TakeX}
		}
		return match.Request{Kind: match.TakeO}
	}
	around := game.Last()
	if game.Len() == 0 {
		around = game.Variant().Center()
	}
	var candidates []rules.Square
	for square := range game.Variant().Squares() {
		if game.At(square) == rules.None && max(square.Row-around.Row, around.Row-square.Row, square.Column-around.Column, around.Column-square.Column) <= 2+game.Len() {
			candidates = append(candidates, square)
		}
	}
	random.Shuffle(len(candidates), func(i, j int) { candidates[i], candidates[j] = candidates[j], candidates[i] })
	if candidates = candidates[:min(len(candidates), tries)]; game.Len()+1 < r.OpeningLength() {
		return match.Request{Kind: match.Move, Square: candidates[0]} // the last mark will even it out
	}
	imbalances := make([]int, len(candidates))
	for i, square := range candidates {
		next, _ := game.Play(square) // no foul is made of so few marks
		score := w.search(ctx, next, engine.Limits{Nodes: max(nodes/tries, leastOpeningNodes)}).Score
		imbalances[i] = max(score, -score)
	}
	return match.Request{Kind: match.Move, Square: candidates[slices.Index(imbalances, slices.Min(imbalances))]}
}
