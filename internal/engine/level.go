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
	// A whim is the most by which chance favours a move, as a score.
	hardWhim, mediumWhim = 16, 160
)

// choose returns a level's move in a game of five in a row that is not over.
func (e *Engine) choose(ctx context.Context, game rules.Game, level Level, limits Limits, random *rand.Rand) rules.Square {
	switch {
	case game.Len() == 0:
		centre := game.Variant().Center()
		return rules.Square{Row: centre.Row + random.IntN(3) - 1, Column: centre.Column + random.IntN(3) - 1}
	case level == Easy:
		return e.glance(game, random)
	}
	whim := hardWhim
	if level == Medium {
		whim, limits.Nodes, limits.Depth = mediumWhim, mediumNodes, mediumDepth
	}
	e.forget()
	for i := range e.whims {
		e.whims[i] = score(random.IntN(whim))
	}
	return e.Search(ctx, positionOf(game), limits).Move
}

// glance plays as a beginner does: by the look of the squares, without reading
// ahead, and often with eyes only for their own lines.
func (e *Engine) glance(game rules.Game, random *rand.Rand) rules.Square {
	const seesFour, seesThree, vagueness = 0.9, 0.55, 500
	b := &e.board
	b.setUp(positionOf(game))
	if p := b.find(0, makesFive); p != 0 {
		return p.square()
	}
	if p := b.find(1, makesFive); p != 0 && random.Float64() < seesFour {
		return p.square()
	}
	watchful := random.Float64() < seesThree
	best, top := point(0), 0
	for p := range b.vacant.all() {
		if !b.near.has(p) && best != 0 {
			continue
		}
		appeal := b.promise(p) + random.IntN(vagueness)
		if !watchful && game.Len() > 1 {
			appeal -= int(urgencies[b.cross(p, 1)][waiter])
		}
		if best == 0 || appeal > top || !b.near.has(best) {
			best, top = p, appeal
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
