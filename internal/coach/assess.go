package coach

import (
	"context"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// Verdict is what was wrong with a move, if anything.
type Verdict string

// The verdicts.
const (
	MissedWin Verdict = "missed win"
	Blunder   Verdict = "blunder"
	Mistake   Verdict = "mistake"
)

// Assessment is what the engine makes of a position, and of the move that was played in it.
type Assessment struct {
	// Done tells it from the zero value.
	Done bool
	// Chance is O's, from 0 to 1.
	Chance float64
	// Result is for the side to move. Its move is the better one, if there is a verdict.
	engine.Result
	Verdict Verdict
	// OpponentWinIn is the opponent's forced win after the move, in their moves, if there is one.
	// ReplyMakes is what the first of those makes.
	OpponentWinIn int
	ReplyMakes    engine.Threat
}

// reviewNodes lets a game of 60 moves be reviewed in a few seconds.
const reviewNodes = 50_000

// A move that loses this much of the mover's chances gets a verdict, though nothing is proved.
const mistakeLoss, blunderLoss = 0.22, 0.45

// chanceFor converts between a mark's chances and O's, either way.
func chanceFor(mark rules.Mark, chance float64) float64 {
	if mark == rules.X {
		return 1 - chance
	}
	return chance
}

func assessed(game rules.Game, result engine.Result) Assessment {
	return Assessment{Done: true, Chance: chanceFor(game.Turn(), result.Chance()), Result: result}
}

// assess judges a game's position after n moves. It needs the assessment of the position
// after that, if there is one, so a review runs from the end. The caller checks the context.
func (p *Pool) assess(ctx context.Context, game rules.Game, n int, after Assessment) Assessment {
	position := game.Rewind(n)
	if position.Over() {
		return Assessment{Done: true, Chance: map[rules.Mark]float64{rules.O: 1, rules.None: 0.5}[position.Outcome().Winner()]}
	}
	result := p.analyse(ctx, position, effort{nodes: reviewNodes})
	if n == game.Len() || ctx.Err() != nil {
		return assessed(position, result)
	}
	next := game.Rewind(n + 1)
	played := next.Last()
	switch {
	case after.LossIn > 0 && (result.WinIn == 0 || result.WinIn > after.LossIn+1):
		result = engine.Result{Move: played, Line: append([]rules.Square{played}, after.Line...), WinIn: after.LossIn + 1}
	case after.WinIn > 0 && result.WinIn+result.LossIn == 0:
		result = p.findEscape(ctx, position, result, played, after.WinIn)
	}
	a := assessed(position, result)
	if a.OpponentWinIn = after.WinIn; a.OpponentWinIn > 0 {
		a.ReplyMakes = threatsOf(next, after.Move).Makes
	}
	if mover := position.Turn(); result.Move != played && next.Outcome().Winner() != mover {
		a.Verdict = verdict(result, after, chanceFor(mover, a.Chance), chanceFor(mover, after.Chance))
	}
	return a
}

// findEscape looks for a move that the search does not refute, in place of one that is known to lose.
func (p *Pool) findEscape(ctx context.Context, game rules.Game, best engine.Result, losing rules.Square, lossIn int) engine.Result {
	const tries = 3
	for refuted := []rules.Square{losing}; len(refuted) <= tries && ctx.Err() == nil; refuted = append(refuted, best.Move) {
		if best.Move == refuted[len(refuted)-1] {
			best = p.analyse(ctx, game, effort{nodes: reviewNodes}, refuted...)
		}
		next, err := game.Play(best.Move)
		if err != nil || best.LossIn > 0 {
			return engine.Result{Move: losing, LossIn: max(lossIn, best.LossIn)}
		}
		if next.Over() {
			return best
		}
		reply := p.analyse(ctx, next, effort{nodes: reviewNodes})
		if lossIn = max(lossIn, reply.WinIn); reply.WinIn == 0 {
			return best
		}
	}
	const hopeless = -1000 // probably lost, but that is not proved
	return engine.Result{Move: losing, Score: hopeless}
}

func verdict(best engine.Result, after Assessment, had, kept float64) Verdict {
	const stillWinning, plainToSee = 0.8, 2
	switch {
	case best.WinIn == 1, best.WinIn > 0 && kept < stillWinning:
		return MissedWin
	case best.WinIn > 0:
		return ""
	case after.WinIn > 0 && best.LossIn == 0, had-kept >= blunderLoss:
		return Blunder
	case after.WinIn > 0 && after.WinIn <= plainToSee && best.LossIn > after.WinIn, had-kept >= mistakeLoss:
		return Mistake
	}
	return ""
}

// Options returns the few best moves of a game that is not over, the best first. The caller checks the context.
func (p *Pool) Options(ctx context.Context, game rules.Game) (options []Assessment) {
	const wanted = 3
	var excluded []rules.Square
	for nodes := fullNodes; len(options) < wanted && ctx.Err() == nil; nodes = reviewNodes {
		result := p.analyse(ctx, game, effort{nodes: nodes, parallel: true}, excluded...)
		if result.Move == (rules.Square{}) || result.LossIn > 0 && options != nil {
			break
		}
		options, excluded = append(options, assessed(game, result)), append(excluded, result.Move)
	}
	slices.SortStableFunc(options, func(a, b Assessment) int { return b.Score - a.Score }) // a later search may see more
	return options
}
