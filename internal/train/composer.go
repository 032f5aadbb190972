package main

import (
	"context"
	"iter"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/solver"
	"tictactoe/rules"
)

// What a puzzle must be like.
const (
	// Its position has at least fewestMarks, and fewer than tooManyMarks.
	fewestMarks  = 8
	tooManyMarks = 60
	// busyMarks is the fewest among which a five, or a four to block, takes some finding.
	busyMarks = 20
	// movesApart keeps one puzzle from being the sequel of another.
	movesApart = 10

	// A side has a game to play if a quick search gives it fairChance, and a thorough one more than slimChance.
	fairChance = 0.3
	slimChance = 0.25
)

// The nodes of a search. Most positions are turned down after a glance.
const (
	glanceNodes   = 400
	quickNodes    = 4000
	thoroughNodes = 200_000
)

// composer makes puzzles of positions.
type composer struct {
	engine  *engine.Engine
	threats engine.ThreatMap
	pool    *coach.Pool

	wanted quota
	known  map[pattern]bool
}

// newComposer returns a composer that adds to some puzzles.
func newComposer(puzzles []coach.Puzzle) *composer {
	const tableBytes = 4 << 20
	c := &composer{
		engine: engine.New(tableBytes),
		pool:   coach.NewPool(1),
		wanted: fullQuota(),
		known:  map[pattern]bool{},
	}
	for _, puzzle := range puzzles {
		c.keep(puzzle)
	}
	return c
}

func (c *composer) keep(puzzle coach.Puzzle) {
	c.wanted.take(puzzle)
	c.known[patternOf(puzzle.Game)] = true
}

// puzzlesIn yields and keeps the new puzzles in a game. The earliest come first, since their wins are longest.
func (c *composer) puzzlesIn(ctx context.Context, game rules.Game) iter.Seq[coach.Puzzle] {
	return func(yield func(coach.Puzzle) bool) {
		for n := fewestMarks; n < min(game.Len(), tooManyMarks); n++ {
			if c.knowsPositionNear(game, n) {
				continue
			}
			puzzle, ok := c.puzzleAt(ctx, game.Rewind(n))
			if !ok {
				continue
			}

			puzzle.ID = coach.PuzzleID(puzzle.Goal, puzzle.Game)
			puzzle.Rating = c.measure(ctx, puzzle).rating()
			c.keep(puzzle)
			if !yield(puzzle) {
				return
			}
		}
	}
}

// knowsPositionNear reports whether a game has a puzzle already, at a move or close to it.
func (c *composer) knowsPositionNear(game rules.Game, move int) bool {
	for n := move - movesApart + 1; n < move+movesApart; n++ {
		if c.known[patternOf(game.Rewind(n))] {
			return true
		}
	}
	return false
}

// puzzleAt makes a puzzle of a position, if one of its kind is still wanted and the engine and the solver agree on it.
func (c *composer) puzzleAt(ctx context.Context, game rules.Game) (coach.Puzzle, bool) {
	if !c.looksCritical(ctx, game) {
		return coach.Puzzle{}, false
	}

	best := c.search(ctx, game, quickNodes)
	facesFour := solver.New(game).FacesFour()

	oneMoveDeep := best.WinIn == 1 || facesFour
	tooPlain := oneMoveDeep && game.Len() < busyMarks
	// A win that begins with a forced block is found without being seen.
	winsByBlocking := facesFour && best.WinIn > 1

	switch {
	case best.LossIn > 0 || tooPlain || winsByBlocking:
		return coach.Puzzle{}, false
	case best.WinIn > 0:
		return c.winningPuzzle(ctx, game, best)
	}
	return c.defendingPuzzle(ctx, game, best)
}

// looksCritical reports whether, at a glance, the side to move wins or has one move that does not lose.
func (c *composer) looksCritical(ctx context.Context, game rules.Game) bool {
	const hopeless = 0.1
	best := c.search(ctx, game, glanceNodes)
	if best.Chance() > 1-hopeless {
		return true
	}
	if best.Chance() < slimChance {
		return false
	}

	secondBest := c.search(ctx, game, glanceNodes, best.Move)
	return secondBest.Chance() < hopeless || solver.New(game).FacesFour()
}

// replyToPass searches for the opponent after a move in the corner, which is as good as a pass.
// It reports false if the corner is taken.
func (c *composer) replyToPass(ctx context.Context, game rules.Game, nodes int) (engine.Result, bool) {
	passed, err := game.Play(rules.Square{Row: 1, Column: 1})
	if err != nil || passed.Over() {
		return engine.Result{}, false
	}
	return c.search(ctx, passed, nodes), true
}

// search owes nothing to the searches before it.
func (c *composer) search(ctx context.Context, game rules.Game, nodes int, excluded ...rules.Square) engine.Result {
	c.engine.Forget()
	return c.engine.Search(ctx, game.Variant(), game.Position(), engine.Limits{Nodes: nodes, Excluded: excluded})
}
