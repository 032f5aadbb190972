package main

import (
	"context"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/internal/solver"
	"tictactoe/rules"
)

// defendingPuzzle makes a puzzle of a position in which the best move holds and every other loses.
func (c *composer) defendingPuzzle(ctx context.Context, game rules.Game, best engine.Result) (coach.Puzzle, bool) {
	puzzle := coach.Puzzle{
		Game:      game,
		Goal:      coach.Defend,
		Solutions: []rules.Square{best.Move},
		Theme:     coach.ThemeOfDefence(game, best.Move),
	}
	if !c.wanted.wants(puzzle) || best.Chance() < fairChance {
		return coach.Puzzle{}, false
	}

	lossIn := c.refutationLength(ctx, puzzle, quickNodes)
	if lossIn == 0 || lossIn > solver.LongestRefutation {
		return coach.Puzzle{}, false
	}
	if !slices.Equal(solver.New(game).Defences(), puzzle.Solutions) {
		return coach.Puzzle{}, false
	}
	return puzzle, c.holds(ctx, puzzle)
}

// refutationLength returns in how many moves the engine wins against the best of the wrong defences, or 0.
func (c *composer) refutationLength(ctx context.Context, puzzle coach.Puzzle, nodes int) int {
	if solver.New(puzzle.Game).FacesFour() {
		return 1
	}
	return c.search(ctx, puzzle.Game, nodes, puzzle.Solutions...).LossIn
}

// holds reports whether a long search finds that a defence leaves a game to play.
func (c *composer) holds(ctx context.Context, puzzle coach.Puzzle) bool {
	defended, err := puzzle.Game.Play(puzzle.Solutions[0])
	if err != nil {
		return false
	}

	// Most defences that fail do so in the shorter search.
	for _, nodes := range []int{thoroughNodes / 5, 3 * thoroughNodes} {
		reply := c.search(ctx, defended, nodes)
		decided := reply.WinIn > 0 || reply.LossIn > 0
		if decided || 1-reply.Chance() <= slimChance {
			return false
		}
	}
	return true
}
