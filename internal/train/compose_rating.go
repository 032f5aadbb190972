package main

import (
	"context"
	"math"
	"slices"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
)

// difficulty is what the program can measure of how hard a puzzle is.
type difficulty struct {
	// length is the moves of the win, or of one that is as hard as the defence.
	length int
	// quiet is set if the puzzle begins with no four or open three to go by.
	quiet bool
	// decoys counts the fours and open threes that can be made, and are no solution.
	decoys int
	// rank is the place, from 1, of the first solution in the engine's order of moves.
	rank int
	// nodes is what the engine needs to prove the win, or that the wrong defences lose.
	nodes int
	marks int
}

// lengthRatings is the rating of the plainest puzzle of each length. The last is also for any longer.
var lengthRatings = [...]float64{1: 380, 600, 860, 1080, 1260, 1400, 1520, 1620, 1700}

// What the other measures add to a rating. They are chosen, and not fitted to people's results.
const (
	quietPoints    = 200
	pointsPerDecoy = 5
	pointsPerMark  = 2
	// These are added each time that the measure doubles.
	rankPoints = 80
	nodePoints = 20

	// plainNodes is a search so short that it adds nothing.
	plainNodes    = 100
	highestRating = 2200
)

// rating returns an estimate on a scale like Elo's, to the nearest 10.
func (d difficulty) rating() int {
	points := lengthRatings[min(d.length, len(lengthRatings)-1)]
	if d.quiet {
		points += quietPoints
	}
	if d.length > 1 {
		points += pointsPerDecoy * float64(d.decoys)
	}

	points += pointsPerMark * float64(d.marks-fewestMarks)
	points += rankPoints * math.Log2(float64(d.rank))
	points += nodePoints * math.Log2(max(float64(d.nodes)/plainNodes, 1))
	return min(10*int(math.Round(points/10)), highestRating)
}

// measure takes the measures of a puzzle that has its theme.
func (c *composer) measure(ctx context.Context, puzzle coach.Puzzle) difficulty {
	c.threats.SetPosition(puzzle.Game.Variant(), puzzle.Game.Position())
	d := difficulty{
		length: puzzle.WinIn,
		quiet:  puzzle.Theme == coach.QuietMove || puzzle.Theme == coach.StopAttack,
		decoys: c.decoys(puzzle),
		rank:   c.rank(puzzle),
		nodes:  c.nodesToProve(ctx, puzzle),
		marks:  puzzle.Game.Len(),
	}
	if puzzle.Goal == coach.Defend {
		d.length = c.lengthOfDefence(ctx, puzzle)
	}
	return d
}

// lengthOfDefence returns the length of a win that is as hard as a defence.
// Choosing among a few blocks is easier than finding the win that they stop, but no easier than a win in 2.
func (c *composer) lengthOfDefence(ctx context.Context, puzzle coach.Puzzle) int {
	if puzzle.Theme == coach.BlockFour {
		return 1
	}
	return max(c.refutationLength(ctx, puzzle, quickNodes)-1, 2)
}

func (c *composer) decoys(puzzle coach.Puzzle) int {
	decoys := 0
	for square := range c.threats.Moves(0, 0) {
		forcing := c.threats.Threat(square, puzzle.Game.Turn()) >= engine.MakesOpenThree
		if forcing && !slices.Contains(puzzle.Solutions, square) {
			decoys++
		}
	}
	return decoys
}

func (c *composer) rank(puzzle coach.Puzzle) int {
	likeliest := math.Inf(-1)
	for square, logit := range c.threats.Moves(0, 0) {
		if slices.Contains(puzzle.Solutions, square) {
			likeliest = max(likeliest, logit)
		}
	}

	rank := 1
	for _, logit := range c.threats.Moves(0, 0) {
		if logit > likeliest {
			rank++
		}
	}
	return rank
}

// nodesToProve doubles the nodes of a search until it proves a puzzle, or is a quick one no longer.
func (c *composer) nodesToProve(ctx context.Context, puzzle coach.Puzzle) int {
	nodes := plainNodes
	for nodes < quickNodes && !c.provesWithin(ctx, puzzle, nodes) {
		nodes *= 2
	}
	return nodes
}

func (c *composer) provesWithin(ctx context.Context, puzzle coach.Puzzle, nodes int) bool {
	if puzzle.Goal == coach.Defend {
		return c.refutationLength(ctx, puzzle, nodes) > 0
	}
	return c.search(ctx, puzzle.Game, nodes).WinIn > 0
}
