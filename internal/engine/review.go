package engine

import (
	"context"
	"slices"

	"tictactoe/rules"
)

// TurningPoint is the last move at which the search finds that the loser of a
// game could still have avoided a forced win.
type TurningPoint struct {
	// Move counts from 1. It is 0 if the search found no forced win at all.
	Move int
	// Better is a move after which the search finds no forced win. If it is zero
	// none was found, and Move is only the earliest after which the win is proven.
	Better rules.Square
	// Win is the forced win after the move played, the winner's move first, against
	// the longest defence found. It may stop short of the five.
	Win []rules.Square
}

// Review looks back through a game for where the loser went wrong. The only
// error is the context's.
func (p *Pool) Review(ctx context.Context, game rules.Game, loser rules.Mark) (TurningPoint, error) {
	var point TurningPoint
	// proof is a position from which the search can show the win. lostAt is the
	// earliest, with the loser to move, that is proven lost.
	proof, lostAt := game, 0
	for n := game.Len(); n > 0 && point.Better == (rules.Square{}) && ctx.Err() == nil; n-- {
		before, after := game.Rewind(n-1), game.Rewind(n)
		if before.Turn() != loser || after.Over() {
			continue
		}
		// The move allowed a forced win if the search finds one, or if the winner's
		// answer led to a position that is proven lost.
		if p.findsWin(ctx, after) {
			proof = after
		} else if lostAt != n+1 {
			break
		}
		var lost bool
		point.Move = n
		if point.Better, lost = p.findEscape(ctx, before, after.Last()); lost {
			lostAt = n - 1
		}
	}
	if point.Move > 0 {
		point.Win = slices.Concat(proof.Moves()[point.Move:], p.playOut(ctx, proof, loser.Opponent()))
	}
	return point, ctx.Err()
}

// findEscape looks for a move, other than one known to lose, after which the
// search finds no forced win. If it has none, it says whether that is proven.
func (p *Pool) findEscape(ctx context.Context, game rules.Game, losing rules.Square) (escape rules.Square, lost bool) {
	const tries = 4
	for refuted := []rules.Square{losing}; len(refuted) <= tries && ctx.Err() == nil; {
		best, _ := p.analyse(ctx, game, 1, refuted...)
		next, err := game.Play(best.Move)
		if err != nil || best.LossIn > 0 {
			return rules.Square{}, true
		}
		if !p.findsWin(ctx, next) {
			return best.Move, false
		}
		refuted = append(refuted, best.Move)
	}
	return rules.Square{}, false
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
	const part = 8
	for !game.Over() && ctx.Err() == nil {
		result, _ := p.analyse(ctx, game, part)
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
