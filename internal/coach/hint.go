package coach

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Hint is a good move, and the facts that speak for it. The zero value is no hint.
type Hint struct {
	match.Request
	MoveThreats
	// WinIn and LossIn are set if the game is won or lost by force.
	WinIn, LossIn int
	// Chance is the mover's.
	Chance float64
}

// MoveThreats is what a move does that a player can see without reading ahead.
type MoveThreats struct {
	// Makes is what it makes, and Takes what the opponent could have made on its square.
	Makes, Takes engine.Threat
	// Defends is set if it stops a four or, if there is none, an open three. Faces is
	// what the opponent was about to make.
	Defends bool
	Faces   engine.Threat
}

// Hint suggests a move, or a choice in an opening, in a game that is not over. The caller checks the context.
func (p *Pool) Hint(ctx context.Context, r match.Round) (hint Hint) {
	if r.Stage() != match.Playing {
		p.share.Pay(ctx, p.borrow(ctx, func(w *worker, divisor int) {
			hint.Request = w.open(ctx, r, shared(fullNodes, divisor), rand.New(rand.NewPCG(1, 1)))
		}))
		return hint
	}
	result := p.analyse(ctx, r.Game, effort{nodes: 2 * fullNodes, parallel: true})
	if ctx.Err() != nil {
		return hint
	}
	return Hint{match.Request{Kind: match.Move, Square: result.Move}, threatsOf(r.Game, result.Move), result.WinIn, result.LossIn, result.Chance()}
}

var surveys = sync.Pool{New: func() any { return new(engine.Survey) }}

func surveyed(game rules.Game, use func(*engine.Survey)) {
	survey, _ := surveys.Get().(*engine.Survey)
	defer surveys.Put(survey)
	survey.Look(game.Variant(), game.Position())
	use(survey)
}

func threatsOf(game rules.Game, move rules.Square) (e MoveThreats) {
	own, other := game.Turn(), game.Turn().Opponent()
	if game.Variant().IsClassic() {
		e = MoveThreats{Makes: classicBoardOf(game, own).threat(classicBit(move)), Takes: classicBoardOf(game, other).threat(classicBit(move))}
		if e.Defends = e.Takes == engine.MakesFive; e.Defends {
			e.Faces = engine.MakesFive
		}
		return e
	}
	surveyed(game, func(s *engine.Survey) {
		e = MoveThreats{Makes: s.Threat(move, own), Takes: s.Threat(move, other), Defends: slices.Contains(s.Defences(), move)}
		for _, kind := range [...]engine.Threat{engine.MakesOpenFour, engine.MakesFive} {
			if s.Squares(other, kind) != nil {
				e.Faces = kind
			}
		}
	})
	return e
}
