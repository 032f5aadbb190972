package coach

import (
	"context"
	"math/rand/v2"
	"time"

	"tictactoe/internal/engine"
	"tictactoe/internal/match"
	"tictactoe/rules"
)

// Opponent is a level of play, and the seed that varies it.
type Opponent struct {
	Level Level
	Seed  uint64
	// Repeatable gives a search all its nodes however busy the machine is.
	Repeatable bool
}

// randomFor returns the opponent's random numbers for one turn. They depend only on
// its seed and on how far the match has come, so a resumed game goes on as it would have.
// Seeded games repeat only while the numbers are drawn in the same order.
func (o Opponent) randomFor(round match.Round) *rand.Rand {
	// Multiplying by 2^64 over the golden ratio spreads consecutive turns far apart.
	const spread = 0x9E3779B97F4A7C15

	turn := uint64(round.Number)<<16 | uint64(round.Game.Len())
	return rand.New(rand.NewPCG(o.Seed, (turn+1)*spread))
}

// skillAt returns how the opponent plays while the pool has some load.
func (o Opponent) skillAt(busy load) skill {
	s := o.Level.skill()
	if !o.Repeatable {
		s.nodes = busy.allow(s.nodes)
	}
	return s
}

// Allowance returns how long the player to move can afford to think, or 0 if there is no hurry.
func Allowance(round match.Round) time.Duration {
	const movesAhead = 25
	if !round.Running() {
		return 0
	}

	left := round.Times()[round.Actor()]
	allowance := left/movesAhead + round.Clock.Increment/2
	allowance = min(allowance, left/2)
	return max(allowance, time.Millisecond)
}

// Act returns the opponent's move, or its choice in an opening, in a game that is not over.
// It returns the zero request if the move is withheld.
func (p *Pool) Act(ctx context.Context, round match.Round, opponent Opponent) match.Request {
	if p.withholdsMove(round.Game) {
		return match.Request{}
	}

	var request match.Request
	p.paidMove(ctx, round, func(inDebt bool) time.Duration {
		if round.Game.Variant().IsClassic() {
			return timed(func() { request = opponent.actAtClassic(round) })
		}

		return p.borrow(ctx, func(w *worker, busy load) {
			s := opponent.skillAt(busy)
			if inDebt {
				s.nodes = min(s.nodes, leastNodes)
			}
			request = w.act(ctx, round, s, opponent.randomFor(round))
		})
	})
	return request
}

func (o Opponent) actAtClassic(round match.Round) match.Request {
	random := o.randomFor(round)
	moves := classicChoices(round.Game, o.Level, random)
	return moveTo(moves[random.IntN(len(moves))])
}

// act takes a turn at five in a row.
func (w *worker) act(ctx context.Context, round match.Round, s skill, random *rand.Rand) match.Request {
	if round.Stage() != match.Playing {
		return w.playOpening(ctx, round, max(s.nodes, leastOpeningNodes), random)
	}
	return moveTo(w.chooseMove(ctx, round, s, random))
}

func moveTo(square rules.Square) match.Request {
	return match.Request{Kind: match.Move, Square: square}
}

// chooseMove returns a move at five in a row.
func (w *worker) chooseMove(ctx context.Context, round match.Round, s skill, random *rand.Rand) rules.Square {
	game := round.Game
	if game.Len() == 0 && !game.HasSetup() {
		return nearCentre(game.Variant(), random)
	}

	if random.Float64() < s.unsearched {
		if square, ok := w.unsearchedMove(game, s, random); ok {
			return square
		}
	}

	return w.search(ctx, game, s.limits(round, random.Uint64())).Move
}

// limits returns what bounds and varies the search for a move.
func (s skill) limits(round match.Round, seed uint64) engine.Limits {
	return engine.Limits{
		Nodes: max(s.nodes, 1), // 0 would be no limit
		Time:  Allowance(round),
		Noise: s.noise,
		Seed:  seed,
	}
}

// nearCentre draws the centre, or one of the eight squares round it.
func nearCentre(variant rules.Variant, random *rand.Rand) rules.Square {
	square := variant.Center()
	square.Row += random.IntN(3) - 1
	square.Column += random.IntN(3) - 1
	return square
}

// classicChoices returns the moves among which a level draws at 3x3.
func classicChoices(game rules.Game, level Level, random *rand.Rand) []rules.Square {
	plies := classicPlies(level.On(game.Variant()), random)
	moves, _ := bestClassicMoves(game, plies, nil)
	return moves
}

// classicPlies draws how far ahead a level looks at 3x3. Easy misses a threat one
// time in three, and Medium a fork one time in two.
func classicPlies(level Level, random *rand.Rand) int {
	// The plies that it takes to see each of these.
	const (
		ownWin    = 1
		otherWin  = 2
		ownFork   = 3
		otherFork = 4
	)

	switch level {
	case Easy:
		if random.IntN(3) == 0 {
			return ownWin
		}
		return otherWin
	case Medium:
		if random.IntN(2) == 0 {
			return ownFork
		}
		return otherFork
	}
	return classicSquares
}
