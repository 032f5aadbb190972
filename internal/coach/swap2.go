package coach

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

const (
	// leastOpeningNodes is what every search in an opening gets, even at a level that never reads ahead.
	leastOpeningNodes = 256
	// clearLead is the least score at which a side is worth taking, while two more marks could be placed instead.
	clearLead = 25
	// maxCandidates is how many squares are compared for the last mark before a choice,
	// and finalists how many of those are then searched more deeply.
	maxCandidates = 24
	finalists     = 4
	// firstMarkReach is how far from the centre the first mark may be. Each later
	// mark may be a square further than that from the one before.
	firstMarkReach = 2
)

// playOpening takes a step of Swap2: the better side, or a mark that leaves neither side better.
// That comes from the book if it can, and else from a search.
func (w *worker) playOpening(ctx context.Context, round match.Round, nodes int, random *rand.Rand) match.Request {
	game := round.Game
	limits := engine.Limits{Nodes: nodes, Time: Allowance(round)}
	if round.Choosing() {
		scoreOfX := w.search(ctx, game, limits).Score // X moves next at either choice
		return match.Request{Kind: chooseSide(round.Stage(), scoreOfX)}
	}

	fromBook := bookMoves(game)
	if len(fromBook) > 0 {
		return moveTo(fromBook[random.IntN(len(fromBook))])
	}

	candidates := drawCandidates(game, random)
	isLastMark := game.Len()+1 == round.OpeningLength()
	if !isLastMark {
		return moveTo(candidates[0]) // the last mark will even it out
	}

	// Each of the two rounds gets half of the nodes and of the time.
	candidates = w.evenestFirst(ctx, game, candidates, shareOf(limits, 2*maxCandidates))
	candidates = candidates[:min(len(candidates), finalists)]
	candidates = w.evenestFirst(ctx, game, candidates, shareOf(limits, 2*finalists))
	return moveTo(candidates[0])
}

// shareOf returns the limits of one of so many searches.
func shareOf(whole engine.Limits, searches int) engine.Limits {
	return engine.Limits{
		Nodes: max(whole.Nodes/searches, leastOpeningNodes),
		Time:  whole.Time / time.Duration(searches),
	}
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

// evenestFirst sorts moves by how near to 0 they leave the score.
func (w *worker) evenestFirst(
	ctx context.Context, game rules.Game, moves []rules.Square, each engine.Limits,
) []rules.Square {
	leads := map[rules.Square]int{}
	for _, square := range moves {
		next, _ := game.Play(square) // no foul is made of so few marks
		leads[square] = abs(w.search(ctx, next, each).Score)
	}

	byLead := func(a, b rules.Square) int { return cmp.Compare(leads[a], leads[b]) }
	return slices.SortedStableFunc(slices.Values(moves), byLead)
}

// distance counts the steps between two squares, where a step may be diagonal.
func distance(a, b rules.Square) int {
	return max(abs(a.Row-b.Row), abs(a.Column-b.Column))
}

func abs(n int) int { return max(n, -n) }
