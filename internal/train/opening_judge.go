package main

import (
	"context"
	"math/rand/v2"

	"tictactoe/internal/coach"
	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// shuffledOpenings lists the openings that are tried. X's mark lies strictly inside one
// eighth of 15x15, so no two of them are the same when turned or mirrored.
func shuffledOpenings(seed uint64) []coach.BookOpening {
	random := rand.New(rand.NewPCG(seed, 1))
	board := rules.Standard()

	var openings []coach.BookOpening
	for x := range board.Squares() {
		inTheEighth := x.Row < x.Column && x.Column < board.Center().Column
		if !inTheEighth {
			continue
		}

		near := squaresNear(x, board)
		for i, first := range near {
			for _, second := range near[:i] {
				both := [2]rules.Square{first, second}
				pick := random.IntN(len(both))
				openings = append(openings, coach.BookOpening{both[pick], x, both[1-pick]})
			}
		}
	}

	random.Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	return openings
}

// squaresNear returns the other squares that are close enough to one to matter to it.
func squaresNear(middle rules.Square, board rules.Variant) []rules.Square {
	const reach = 6
	var squares []rules.Square
	for square := range board.Squares() {
		rows := square.Row - middle.Row
		columns := square.Column - middle.Column
		if square != middle && max(rows, -rows, columns, -columns) <= reach {
			squares = append(squares, square)
		}
	}
	return squares
}

// How far from 0 the scores of an even opening may be. They move by some 40 from one depth to
// the next, so the last one alone would often be even by chance.
const (
	widestAtAnyDepth = 70
	widestOnAverage  = 25
	widestAtTheEnd   = 40 // a chance of 55%
)

// openingJudge says which openings of a rule set are even.
type openingJudge struct {
	engine *engine.Engine
	set    rules.RuleSet
	nodes  int
}

func newOpeningJudge(set rules.RuleSet, nodes int) *openingJudge {
	const tableBytes = 4 << 20
	return &openingJudge{engine: engine.New(tableBytes), set: set, nodes: nodes}
}

// isEven searches an opening briefly on the largest board, and then deeply on the standard one.
func (j *openingJudge) isEven(ctx context.Context, opening coach.BookOpening) bool {
	const briefShare = 8
	largest, _ := rules.FiveInARow(rules.MaxSide, rules.MaxSide)
	briefNodes := max(j.nodes/briefShare, 1) // 0 would be no limit

	return j.staysEven(ctx, largest, opening, briefNodes) && j.staysEven(ctx, rules.Standard(), opening, j.nodes)
}

func (j *openingJudge) staysEven(ctx context.Context, board rules.Variant, opening coach.BookOpening, nodes int) bool {
	// Up to so many nodes, a score says little.
	const tooFewNodes = 400

	game := rules.New(board.WithRules(j.set))
	for _, square := range opening {
		game, _ = game.Play(square) // three different squares are always legal
	}

	// Most openings are lopsided, and the search of one is given up as soon as that shows.
	ctx, giveUp := context.WithCancel(ctx)
	defer giveUp()

	var scores []int
	limits := engine.Limits{Nodes: nodes}
	limits.Progress = func(r engine.Result) {
		scores = append(scores, r.Score)
		if r.Nodes > tooFewNodes && !isWithin(r.Score, widestAtAnyDepth) {
			giveUp()
		}
	}
	j.engine.Forget()
	last := j.engine.Search(ctx, game.Variant(), game.Position(), limits).Score

	return ctx.Err() == nil && isWithin(last, widestAtTheEnd) && isWithin(meanOfLatest(scores), widestOnAverage)
}

func isWithin(score, gap int) bool { return score >= -gap && score <= gap }

// meanOfLatest averages the scores of the last few depths.
func meanOfLatest(scores []int) int {
	const depths = 4
	latest := scores[max(len(scores)-depths, 0):]

	sum := 0
	for _, score := range latest {
		sum += score
	}
	return sum / max(len(latest), 1)
}
