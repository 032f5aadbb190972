package main

import (
	"context"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/solver"
	"tictactoe/rules"
)

// A quota is how many puzzles are wanted, by the length of their win.
// Defences are at 0, and the last entry also counts any longer win.
type quota [9]int

var fullQuota = quota{0: 14, 2: 20, 3: 50, 4: 50, 5: 36, 6: 20, 7: 10, 8: 8}

func (q *quota) entry(winIn int) *int { return &q[min(winIn, len(q)-1)] }

func (q *quota) wants(winIn int) bool { return *q.entry(winIn) > 0 }

func (q *quota) take(winIn int) { *q.entry(winIn)-- }

func (q *quota) total() int {
	total := 0
	for _, wanted := range q {
		total += wanted
	}
	return total
}

// What a puzzle must be like.
const (
	// Its position has at least fewestMarks, and fewer than tooManyMarks.
	fewestMarks  = 8
	tooManyMarks = 50

	mostSolutions = 2
	// shortestRefutation keeps out defences against a threat that is plain to see.
	shortestRefutation = 3
	// A side has a game to play if a quick search gives it fairChance, and a thorough one more than slimChance.
	fairChance = 0.3
	slimChance = 0.25
)

// The nodes of a search. Most positions are turned down after a quick one.
const (
	quickNodes    = 4000
	thoroughNodes = 200_000
)

// composer makes puzzles of positions.
type composer struct {
	engine *engine.Engine
	pool   *coach.Pool
	wanted quota
}

func newComposer() *composer {
	const tableBytes = 4 << 20
	return &composer{engine: engine.New(tableBytes), pool: coach.NewPool(1), wanted: fullQuota}
}

// firstPuzzle returns the earliest puzzle in a game, since that is where the wins are longest.
func (c *composer) firstPuzzle(ctx context.Context, game rules.Game) (coach.Puzzle, bool) {
	for n := fewestMarks; n < min(game.Len(), tooManyMarks); n++ {
		if puzzle, ok := c.puzzleAt(ctx, game.Rewind(n)); ok {
			puzzle.ID = coach.PuzzleID(puzzle.Goal, puzzle.Game)
			return puzzle, true
		}
	}
	return coach.Puzzle{}, false
}

// puzzleAt makes a puzzle of a position, if one of its kind is still wanted and the engine and the solver agree on it.
func (c *composer) puzzleAt(ctx context.Context, game rules.Game) (coach.Puzzle, bool) {
	if solver.New(game).FacesFour() {
		return coach.Puzzle{}, false
	}

	best := c.search(ctx, game, quickNodes)
	if best.LossIn > 0 || !c.wanted.wants(best.WinIn) {
		return coach.Puzzle{}, false
	}
	if best.WinIn > 0 {
		return c.winningPuzzle(ctx, game, best)
	}
	return c.defendingPuzzle(ctx, game, best)
}

// winningPuzzle makes a puzzle of a won position, if few moves win as quickly as the best and each is proved.
func (c *composer) winningPuzzle(ctx context.Context, game rules.Game, best engine.Result) (coach.Puzzle, bool) {
	// A position that wins whatever is played teaches nothing.
	reply, ok := c.replyToPass(ctx, game, 4*quickNodes)
	if !ok || reply.Chance() < fairChance {
		return coach.Puzzle{}, false
	}

	puzzle := coach.Puzzle{Game: game, Goal: coach.Win, WinIn: best.WinIn}
	proofs := solver.New(game)
	for best.WinIn == puzzle.WinIn {
		puzzle.Solutions = append(puzzle.Solutions, best.Move)
		if len(puzzle.Solutions) > mostSolutions {
			return coach.Puzzle{}, false
		}
		if !proofs.Proves(best.Move, puzzle.WinIn) || !c.coachAgrees(ctx, puzzle, best.Move) {
			return coach.Puzzle{}, false
		}
		best = c.search(ctx, game, thoroughNodes, puzzle.Solutions...)
	}

	foundQuickerWin := best.WinIn > 0 && best.WinIn < puzzle.WinIn
	return puzzle, !foundQuickerWin
}

// coachAgrees reports whether a player who finds a solution will be told that the win is one move nearer.
func (c *composer) coachAgrees(ctx context.Context, puzzle coach.Puzzle, solution rules.Square) bool {
	next, err := puzzle.Game.Play(solution)
	return err == nil && c.pool.Judge(ctx, puzzle, next).WinIn == puzzle.WinIn-1
}

// defendingPuzzle makes a puzzle of a position in which one move holds and every other loses.
func (c *composer) defendingPuzzle(ctx context.Context, game rules.Game, best engine.Result) (coach.Puzzle, bool) {
	threat, ok := c.replyToPass(ctx, game, quickNodes)
	if !ok || threat.WinIn == 0 || best.Chance() < fairChance {
		return coach.Puzzle{}, false
	}

	secondBest := c.search(ctx, game, quickNodes, best.Move)
	if secondBest.LossIn < shortestRefutation || secondBest.LossIn > solver.LongestRefutation {
		return coach.Puzzle{}, false
	}

	defences := solver.New(game).Defences()
	if len(defences) != 1 {
		return coach.Puzzle{}, false
	}

	held := c.search(ctx, game, 3*thoroughNodes)
	undecided := held.WinIn == 0 && held.LossIn == 0
	sound := held.Move == defences[0] && undecided && held.Chance() > slimChance
	return coach.Puzzle{Game: game, Goal: coach.Defend, Solutions: defences}, sound
}

// replyToPass searches for the opponent after a move in the corner, which is as good as a pass.
// It reports false if the corner is taken.
func (c *composer) replyToPass(ctx context.Context, game rules.Game, nodes int) (engine.Result, bool) {
	passed, err := game.Play(rules.Square{Row: 1, Column: 1})
	if err != nil {
		return engine.Result{}, false
	}
	return c.search(ctx, passed, nodes), true
}

// search owes nothing to the searches before it.
func (c *composer) search(ctx context.Context, game rules.Game, nodes int, excluded ...rules.Square) engine.Result {
	c.engine.Forget()
	return c.engine.Search(ctx, game.Variant(), game.Position(), engine.Limits{Nodes: nodes, Excluded: excluded})
}
