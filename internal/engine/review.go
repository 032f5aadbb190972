package engine

import (
	"context"
	"slices"

	"tictactoe/rules"
)

// TurningPoint is the last move at which the search finds that the loser of a
// game could still have avoided a forced win.
type TurningPoint struct {
	// Move counts from 1. It is 0 if the search found no such move.
	Move int
	// Better is a move after which the search finds no forced win.
	Better rules.Square
	// Win is the forced win after the move played, the winner's move first, against
	// the longest defence found. It may stop short of the five.
	Win []rules.Square
}

// Review looks back through a game for where the loser went wrong. The only
// error is the context's.
func (p *Pool) Review(ctx context.Context, game rules.Game, loser rules.Mark) (TurningPoint, error) {
	moves := game.Moves()
	// lostAt is a later position, with the loser to move, that is proven lost.
	lostAt := 0
	for n := game.Len(); n > 0 && ctx.Err() == nil; n-- {
		before, after := game.Rewind(n-1), game.Rewind(n)
		if before.Turn() != loser || after.Over() {
			continue
		}
		// The move allowed a forced win if the search finds one, or if the winner's
		// answer led to a position that is proven lost.
		from := after
		if !p.findsWin(ctx, after) {
			if lostAt != n+1 {
				break
			}
			from = game.Rewind(lostAt)
		}
		best, _ := p.analyse(ctx, before, 1)
		if best.LossIn > 0 {
			lostAt = n - 1
			continue
		}
		if other, _ := before.Play(best.Move); best.Move != moves[n-1] && !p.findsWin(ctx, other) {
			win := slices.Concat(moves[n:from.Len()], p.playOut(ctx, from, loser.Opponent()))
			return TurningPoint{Move: n, Better: best.Move, Win: win}, ctx.Err()
		}
	}
	return TurningPoint{}, ctx.Err()
}

// findsWin reports whether the search finds a forced win for the side to move.
func (p *Pool) findsWin(ctx context.Context, game rules.Game) bool {
	if game.Over() {
		return false
	}
	result, _ := p.analyse(ctx, game, 1)
	return result.WinIn > 0
}

// playOut follows a forced win for as long as the search can prove each step.
func (p *Pool) playOut(ctx context.Context, game rules.Game, winner rules.Mark) (line []rules.Square) {
	const quickly = 8
	for !game.Over() && ctx.Err() == nil {
		result, _ := p.analyse(ctx, game, quickly)
		if game.Turn() == winner && result.WinIn == 0 {
			if result, _ = p.analyse(ctx, game, 1); result.WinIn == 0 {
				break
			}
		}
		line = append(line, result.Move)
		game, _ = game.Play(result.Move)
	}
	return line
}
