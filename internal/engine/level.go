package engine

import (
	"context"
	"math/rand/v2"

	"tictactoe/rules"
)

// Level is how well the computer plays.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels lists the levels, the weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

// Levels are bounded by nodes and not by time, so that a seed repeats a game.
const (
	// hardNodes takes a slow core most of a second.
	hardNodes = 400_000
	// Medium sees a short tactic, and little more.
	mediumNodes, mediumDepth = 500, 2
	// The most noise that a level adds to a root move's score.
	hardNoise, mediumNoise = 16, 160
)

// choose returns a level's move in a game of five in a row that is not over.
func (e *Engine) choose(ctx context.Context, game rules.Game, level Level, limits Limits, random *rand.Rand) rules.Square {
	switch {
	case game.Len() == 0:
		centre := game.Variant().Center()
		return rules.Square{Row: centre.Row + random.IntN(3) - 1, Column: centre.Column + random.IntN(3) - 1}
	case level == Easy:
		return e.chooseWithoutSearch(game, random)
	}
	noise := hardNoise
	if level == Medium {
		noise, limits.Nodes, limits.Depth = mediumNoise, mediumNodes, mediumDepth
	}
	e.reset()
	for i := range e.noise {
		e.noise[i] = score(random.IntN(noise))
	}
	return e.Search(ctx, positionOf(game), limits).Move
}

// chooseWithoutSearch plays as a beginner does: by move ordering alone, and often
// ignoring the opponent's lines.
func (e *Engine) chooseWithoutSearch(game rules.Game, random *rand.Rand) rules.Square {
	const blockFourChance, defendChance, noise = 0.9, 0.55, 500
	b := &e.board
	b.setUp(positionOf(game))
	if p := b.find(0, makesFive); p != 0 {
		return p.square()
	}
	if p := b.find(1, makesFive); p != 0 && random.Float64() < blockFourChance {
		return p.square()
	}
	defends := random.Float64() < defendChance
	best, top := point(0), 0
	for p := range b.vacant.all() {
		if !b.near.has(p) && best != 0 {
			continue
		}
		priority := b.priority(p) + random.IntN(noise)
		if !defends && game.Len() > 1 {
			priority -= int(priorities[b.cross(p, 1)][waiter])
		}
		if best == 0 || priority > top || !b.near.has(best) {
			best, top = p, priority
		}
	}
	return best.square()
}

// classicChoices returns the moves among which a level draws at 3x3. The lower
// levels look less far ahead: Easy sometimes misses a threat, and Medium a fork.
func classicChoices(game rules.Game, level Level, random *rand.Rand) []rules.Square {
	plies := classicSquares
	switch level {
	case Easy:
		plies = 1 + min(random.IntN(3), 1)
	case Medium:
		plies = 3 + random.IntN(2)
	}
	moves, _ := bestClassicMoves(game, plies)
	return moves
}
