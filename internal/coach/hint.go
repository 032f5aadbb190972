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
	Effect
	// WinIn and LossIn are set if the game is won or lost by force.
	WinIn, LossIn int
	// Chance is the mover's.
	Chance float64
}

// Effect is what a move does that a player can see without reading ahead.
type Effect struct {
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
	result := p.analyse(ctx, r.Game, effort{nodes: 2 * fullNodes})
	if ctx.Err() != nil {
		return hint
	}
	return Hint{match.Request{Kind: match.Move, Square: result.Move}, effectOf(r.Game, result.Move), result.WinIn, result.LossIn, result.Chance()}
}

var surveys = sync.Pool{New: func() any { return new(engine.Survey) }}

func surveyed(game rules.Game, use func(*engine.Survey)) {
	survey, _ := surveys.Get().(*engine.Survey)
	defer surveys.Put(survey)
	survey.Look(game.Variant(), game.Position())
	use(survey)
}

func effectOf(game rules.Game, move rules.Square) (e Effect) {
	own, other := game.Turn(), game.Turn().Opponent()
	if game.Variant().IsClassic() {
		e = Effect{Makes: classicBoardOf(game, own).threat(classicBit(move)), Takes: classicBoardOf(game, other).threat(classicBit(move))}
		if e.Defends = e.Takes == engine.MakesFive; e.Defends {
			e.Faces = engine.MakesFive
		}
		return e
	}
	surveyed(game, func(s *engine.Survey) {
		e = Effect{Makes: s.Threat(move, own), Takes: s.Threat(move, other), Defends: slices.Contains(s.Defences(), move)}
		for _, kind := range [...]engine.Threat{engine.MakesOpenFour, engine.MakesFive} {
			if s.Squares(other, kind) != nil {
				e.Faces = kind
			}
		}
	})
	return e
}

// Threat is a four or an open three on the board. At 3x3 it is two in a line.
type Threat struct {
	Mark rules.Mark
	Four bool
	// Marks is its own squares, and Answers is where it is stopped or, on its owner's turn, carried on.
	// There are none if no one move stops it.
	Marks, Answers []rules.Square
}

// ThreatsIn returns each side's most urgent threats, the one that would win the race first.
func ThreatsIn(game rules.Game) (threats []Threat) {
	if game.Over() {
		return nil
	}
	for _, mark := range [...]rules.Mark{game.Turn().Opponent(), game.Turn()} {
		t := Threat{Mark: mark, Four: true}
		var next []rules.Square
		if game.Variant().IsClassic() {
			next = slices.DeleteFunc(slices.Collect(game.Variant().Squares()), func(s rules.Square) bool {
				return game.At(s) != rules.None || classicBoardOf(game, mark).threat(classicBit(s)) != engine.MakesFive
			})
		} else {
			surveyed(game, func(s *engine.Survey) {
				if next = s.Squares(mark, engine.MakesFive); next == nil {
					next, t.Four = s.Squares(mark, engine.MakesOpenFour), false
				}
				if mark != game.Turn() {
					t.Answers = s.Defences()
				}
			})
		}
		if t.Marks = marksBehind(game, mark, next, t.Four); mark == game.Turn() || game.Variant().IsClassic() && len(next) == 1 {
			t.Answers = next
		}
		if next != nil {
			threats = append(threats, t)
		}
	}
	if len(threats) == 2 && (threats[1].Four || !threats[0].Four) {
		slices.Reverse(threats) // the side to move is quicker
	}
	return threats
}

// marksBehind returns the marks in each open stretch that one of the squares would fill, or all but fill.
func marksBehind(game rules.Game, mark rules.Mark, squares []rules.Square, fills bool) (marks []rules.Square) {
	length := min(game.Variant().Rows(), rules.MinSide)
	for _, square := range squares {
		for _, d := range [...][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			for start := 1 - length; start <= 0; start++ {
				var own []rules.Square
				open := true
				for i := start; i < start+length; i++ {
					s := rules.Square{Row: square.Row + i*d[0], Column: square.Column + i*d[1]}
					if open = open && game.Variant().Contains(s) && game.At(s) != mark.Opponent(); game.At(s) == mark {
						own = append(own, s)
					}
				}
				if open && (len(own) == length-1 || !fills && len(own) == length-2) {
					marks = append(marks, own...)
				}
			}
		}
	}
	return slices.DeleteFunc(slices.Collect(game.Variant().Squares()), func(s rules.Square) bool { return !slices.Contains(marks, s) })
}
