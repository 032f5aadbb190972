package coach

import (
	"context"
	"math"
	"math/rand/v2"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

const (
	// leastOpeningNodes is what every search in an opening gets, even at a level that never reads ahead.
	leastOpeningNodes = 256
	// clearLead is the least score at which a side is worth taking, while two more marks could be placed instead.
	clearLead = 25
	// maxCandidates is how many squares are compared for the last mark before a choice.
	maxCandidates = 10
	// firstMarkReach is how far from the centre the first mark may be. Each later
	// mark may be a square further than that from the one before.
	firstMarkReach = 2
)

// playOpening takes a step of Swap2: the better side, or a mark that leaves neither side better.
func (w *worker) playOpening(ctx context.Context, round match.Round, nodes int, random *rand.Rand) match.Request {
	game := round.Game
	limits := engine.Limits{Nodes: nodes, Time: Allowance(round)}
	if round.Choosing() {
		scoreOfX := w.search(ctx, game, limits).Score // X moves next at either choice
		return match.Request{Kind: chooseSide(round.Stage(), scoreOfX)}
	}

	candidates := drawCandidates(game, random)
	isLastMark := game.Len()+1 == round.OpeningLength()
	if !isLastMark {
		return moveTo(candidates[0]) // the last mark will even it out
	}

	limits.Nodes = max(nodes/maxCandidates, leastOpeningNodes)
	limits.Time /= maxCandidates
	return moveTo(w.mostEven(ctx, game, candidates, limits))
}

func chooseSide(stage match.Stage, scoreOfX int) match.Kind {
	switch {
	case stage == match.FirstChoice && abs(scoreOfX) < clearLead:
		return match.PlaceMore
	case scoreOfX > 0:
		return match.TakeX
	}
	return match.TakeO
}

// drawCandidates draws some free squares near the latest mark, or near the centre if there is none.
func drawCandidates(game rules.Game, random *rand.Rand) []rules.Square {
	origin := game.Last()
	if game.Len() == 0 {
		origin = game.Variant().Center()
	}
	reach := firstMarkReach + game.Len()

	var squares []rules.Square
	for square := range game.Variant().Squares() {
		if game.At(square) == rules.None && distance(square, origin) <= reach {
			squares = append(squares, square)
		}
	}

	random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return squares[:min(len(squares), maxCandidates)]
}

// mostEven returns the move that leaves the score nearest to 0.
func (w *worker) mostEven(ctx context.Context, game rules.Game, moves []rules.Square, each engine.Limits) rules.Square {
	var best rules.Square
	smallestLead := math.MaxInt

	for _, square := range moves {
		next, _ := game.Play(square) // no foul is made of so few marks
		lead := abs(w.search(ctx, next, each).Score)
		if lead < smallestLead {
			best = square
			smallestLead = lead
		}
	}
	return best
}

// distance counts the steps between two squares, where a step may be diagonal.
func distance(a, b rules.Square) int {
	return max(abs(a.Row-b.Row), abs(a.Column-b.Column))
}

func abs(n int) int { return max(n, -n) }
