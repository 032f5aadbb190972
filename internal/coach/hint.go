package coach

import (
	"context"
	"math/rand/v2"

	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Hint is a good move, and the facts that speak for it. The zero value is no hint.
type Hint struct {
	match.Request
	MoveThreats
	// WinIn and LossIn are set if the game is won or lost by force.
	WinIn, LossIn int
	// Line is the moves of that win.
	Line []rules.Square
	// Chance is the mover's.
	Chance float64
}

// Hint suggests a move, or a choice in an opening, in a game that is not over.
// There is none if the game is withheld.
func (p *Pool) Hint(ctx context.Context, round match.Round) Hint {
	if p.Withholds(round.Game) {
		return Hint{}
	}
	if round.Stage() != match.Playing {
		return p.openingHint(ctx, round)
	}

	result := p.analyse(ctx, round.Game, hintEffort)
	line := p.assessor().wholeLine(ctx, round.Game, result)
	if ctx.Err() != nil {
		return Hint{}
	}

	return Hint{
		Request:     moveTo(result.Move),
		MoveThreats: threatsOf(round.Game, result.Move),
		WinIn:       result.WinIn,
		LossIn:      result.LossIn,
		Line:        line,
		Chance:      result.Chance(),
	}
}

// openingHint suggests a step of Swap2. Its seed is fixed, so that asking again gives the same answer.
func (p *Pool) openingHint(ctx context.Context, round match.Round) Hint {
	random := rand.New(rand.NewPCG(1, 1))

	var hint Hint
	p.withWorker(ctx, func(w *worker, busy load) {
		hint.Request = w.playOpening(ctx, round, busy.allow(fullNodes), random)
	})
	return hint
}
