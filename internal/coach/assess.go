package coach

import (
	"context"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// Assessment is what the engine makes of a position, and of the move that was played in it.
type Assessment struct {
	// Done tells it from the zero value, and from a position that was withheld.
	Done bool
	// Chance is O's, from 0 to 1.
	Chance float64
	// Result is for the side to move. Its move is the better one, if there is a verdict.
	engine.Result
	Verdict Verdict
	// OnBalance is set if the move ends a turn of placing marks under Swap2. It is then judged by how
	// even it leaves the game, and the result's move is not a better one.
	OnBalance bool
	// OpponentWinIn is the opponent's forced win after the move, in their moves, if there is one.
	OpponentWinIn int
	// ReplyMakes is what the first move of that win makes.
	ReplyMakes engine.Threat
}

// newAssessment assesses a position by a search of it, with no regard to what was played.
func newAssessment(position rules.Game, result engine.Result) Assessment {
	return Assessment{Done: true, Chance: chanceFor(position.Turn(), result.Chance()), Result: result}
}

// fits reports whether an assessment could be that of a position.
func (a Assessment) fits(position rules.Game) bool {
	_, err := position.Play(a.Move)
	hasMove := err == nil || (position.Over() && a.Verdict == "")
	hasLine := playLine(position, a.Line).Len() == position.Len()+len(a.Line)

	knownVerdict := slices.Contains([]Verdict{"", MissedWin, Blunder, Mistake}, a.Verdict)
	inRange := a.Chance >= 0 && a.Chance <= 1 && min(a.WinIn, a.LossIn, a.OpponentWinIn) >= 0
	return hasMove && hasLine && knownVerdict && inRange && a.ReplyMakes <= engine.MakesFive
}

// chanceFor converts between a mark's chances and O's, either way.
func chanceFor(mark rules.Mark, chance float64) float64 {
	if mark == rules.X {
		return 1 - chance
	}
	return chance
}

// finalChance returns O's share of the points in a game that is over.
func finalChance(winner rules.Mark) float64 {
	switch winner {
	case rules.O:
		return 1
	case rules.X:
		return 0
	}
	return 0.5
}

// assessor assesses the positions of a game.
type assessor struct {
	// analyse searches a position that is not over, leaving some moves out.
	analyse func(ctx context.Context, position rules.Game, excluded ...rules.Square) engine.Result
}

func (p *Pool) assessor() assessor {
	analyse := func(ctx context.Context, position rules.Game, excluded ...rules.Square) engine.Result {
		return p.analyse(ctx, position, reviewEffort, excluded...)
	}
	return assessor{analyse: analyse}
}

// assess searches a game's position after n moves, with what was found in the next, if that has been assessed.
func (a assessor) assess(ctx context.Context, game rules.Game, n int, after Assessment) Assessment {
	position := game.Rewind(n)
	if position.Over() {
		return Assessment{Done: true, Chance: finalChance(position.Outcome().Winner())}
	}

	best := a.analyse(ctx, position)
	if !after.Done || ctx.Err() != nil {
		return newAssessment(position, best)
	}

	next := game.Rewind(n + 1)
	played := next.Last()
	best = a.withHindsight(ctx, position, best, played, after)

	assessment := newAssessment(position, best)
	if after.WinIn > 0 {
		assessment.OpponentWinIn = after.WinIn
		assessment.ReplyMakes = threatsOf(next, after.Move).Makes
	}
	return assessment
}

// withHindsight corrects the search of a position by what was proved after the move
// that was played in it, where the search could see one move further.
func (a assessor) withHindsight(
	ctx context.Context, position rules.Game, best engine.Result, played rules.Square, after Assessment,
) engine.Result {
	playedWins := after.LossIn > 0
	if playedWins {
		winIn := after.LossIn + 1
		if best.WinIn == 0 || best.WinIn > winIn {
			return engine.Result{Move: played, Line: append([]rules.Square{played}, after.Line...), WinIn: winIn}
		}
	}

	playedLoses := after.WinIn > 0
	nothingProved := best.WinIn == 0 && best.LossIn == 0
	if playedLoses && nothingProved {
		return a.findEscape(ctx, position, best, engine.Result{Move: played, LossIn: after.WinIn})
	}
	return best
}

const (
	// escapeTries is how many moves are tried in place of one that loses.
	escapeTries = 3
	// hopelessScore is for a position that is probably lost, though that is not proved.
	hopelessScore = -1000
)

// findEscape looks for a move that a search does not refute, beginning with a candidate,
// in place of one that is known to lose. If it finds none, the losing move stands as the best.
func (a assessor) findEscape(ctx context.Context, position rules.Game, candidate, losing engine.Result) engine.Result {
	refuted := []rules.Square{losing.Move}

	for try := 0; try < escapeTries && ctx.Err() == nil; try++ {
		if slices.Contains(refuted, candidate.Move) {
			candidate = a.analyse(ctx, position, refuted...)
		}

		next, err := position.Play(candidate.Move)
		noneLeft := err != nil
		if noneLeft || candidate.LossIn > 0 {
			losing.LossIn = max(losing.LossIn, candidate.LossIn)
			return losing
		}
		if next.Over() {
			return candidate
		}

		reply := a.analyse(ctx, next)
		if reply.WinIn == 0 {
			return candidate
		}
		losing.LossIn = max(losing.LossIn, reply.WinIn)
		refuted = append(refuted, candidate.Move)
	}
	return engine.Result{Move: losing.Move, Score: hopelessScore}
}
