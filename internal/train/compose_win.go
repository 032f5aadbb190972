package main

import (
	"context"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/solver"
	"tictactoe/rules"
)

const mostSolutions = 2

// winningPuzzle makes a puzzle of a won position, if few moves win as quickly as the best and each is proved.
func (c *composer) winningPuzzle(ctx context.Context, game rules.Game, best engine.Result) (coach.Puzzle, bool) {
	// A position that wins whatever is played teaches nothing.
	reply, ok := c.replyToPass(ctx, game, quickNodes)
	if !ok || reply.Chance() < fairChance {
		return coach.Puzzle{}, false
	}

	puzzle := coach.Puzzle{Game: game, Goal: coach.Win, WinIn: best.WinIn, Solutions: []rules.Square{best.Move}}
	puzzle.Theme, ok = c.themeOf(ctx, puzzle)
	if !ok || !c.wanted.wants(puzzle) || !isProved(puzzle, best.Move) {
		return coach.Puzzle{}, false
	}
	if puzzle.Theme == coach.ForbiddenPoint && !turnsOnFoul(puzzle) {
		return coach.Puzzle{}, false
	}

	puzzle.Solutions, ok = c.allSolutions(ctx, puzzle)
	if !ok {
		return coach.Puzzle{}, false
	}

	fails := func(solution rules.Square) bool {
		return !isProved(puzzle, solution) || !c.coachAgrees(ctx, puzzle, solution)
	}
	return puzzle, !slices.ContainsFunc(puzzle.Solutions, fails)
}

func isProved(puzzle coach.Puzzle, solution rules.Square) bool {
	return solver.New(puzzle.Game).Proves(solution, puzzle.WinIn)
}

// allSolutions adds to a puzzle's solutions those that are as quick. It fails if there are too many, or a quicker one.
func (c *composer) allSolutions(ctx context.Context, puzzle coach.Puzzle) ([]rules.Square, bool) {
	solutions := puzzle.Solutions
	for len(solutions) <= mostSolutions {
		next := c.search(ctx, puzzle.Game, thoroughNodes, solutions...)
		if next.WinIn != puzzle.WinIn {
			quicker := next.WinIn > 0 && next.WinIn < puzzle.WinIn
			return solutions, !quicker
		}
		solutions = append(solutions, next.Move)
	}
	return nil, false
}

// coachAgrees reports whether a player who finds a solution will be told that the win is one
// move nearer, and will then be led to the five in time.
func (c *composer) coachAgrees(ctx context.Context, puzzle coach.Puzzle, solution rules.Square) bool {
	next, err := puzzle.Game.Play(solution)
	if err != nil || c.pool.Judge(ctx, puzzle, next).WinIn != puzzle.WinIn-1 {
		return false
	}

	line, ok := c.playThrough(ctx, puzzle, solution)
	return ok && len(line) < 2*puzzle.WinIn
}

// playThrough returns both sides' moves, for a player who begins with a solution and then takes every hint.
// It reports whether they end in that player's five.
func (c *composer) playThrough(ctx context.Context, puzzle coach.Puzzle, solution rules.Square) ([]rules.Square, bool) {
	game, err := puzzle.Game.Play(solution)
	for err == nil && !game.Over() {
		ruling := c.pool.Judge(ctx, puzzle, game)
		if !ruling.Holds || len(ruling.Line) == 0 {
			return nil, false
		}

		game, _ = game.Play(ruling.Line[0]) // the engine's moves are legal
		game, err = game.Play(c.pool.Clue(ctx, puzzle, game).Square)
	}

	won := game.Outcome().Winner() == puzzle.Game.Turn()
	return game.Moves()[puzzle.Game.Len():], won
}

// themeOf returns the theme of a puzzle's first solution. It reports false for a win that does not play through.
func (c *composer) themeOf(ctx context.Context, puzzle coach.Puzzle) (coach.Theme, bool) {
	if puzzle.Goal == coach.Defend {
		return coach.ThemeOfDefence(puzzle.Game, puzzle.Solutions[0]), true
	}

	line, ok := c.playThrough(ctx, puzzle, puzzle.Solutions[0])
	if !ok {
		return "", false
	}
	return coach.ThemeOfWin(puzzle.Game, line), true
}

// turnsOnFoul reports whether a Renju win would be another puzzle without forbidden points:
// X's solution would not win in time, or one of O's forbidden moves would.
func turnsOnFoul(puzzle coach.Puzzle) bool {
	free := puzzle
	free.Game, _ = rules.NewFrom(rules.Standard(), puzzle.Game.Position()) // Renju leaves no overline standing

	if puzzle.Game.Turn() == rules.X {
		return !isProved(free, puzzle.Solutions[0])
	}
	return slices.ContainsFunc(puzzle.Game.Forbidden(), func(foul rules.Square) bool { return isProved(free, foul) })
}
