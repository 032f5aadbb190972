package coach

import (
	"context"
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// maxLineSearches bounds the work of finishing one line.
const maxLineSearches = 8

// wholeLine returns the moves of the forced win that a search has proved for either side, or nil if it has proved none.
//
// The engine's line ends where its table does, so more searches take it on to the five. Should they fail to, it is
// returned as it was.
func (a assessor) wholeLine(ctx context.Context, position rules.Game, result engine.Result) []rules.Square {
	winner := provedWinner(position, result)
	if winner == rules.None {
		return nil
	}

	known := result.Line
	if len(known) == 0 {
		known = []rules.Square{result.Move}
	}

	end := playLine(position, known)
	for searches := 0; end.Outcome().Winner() != winner; searches++ {
		if searches == maxLineSearches || end.Len() == position.Len() || ctx.Err() != nil {
			return known
		}
		end = a.towardsWin(ctx, end, winner)
	}
	return slices.Clone(end.Moves()[position.Len():])
}

// towardsWin plays on if the win is still proved. If not, the line has strayed, and its last move is taken back.
func (a assessor) towardsWin(ctx context.Context, game rules.Game, winner rules.Mark) rules.Game {
	if !game.Over() {
		result := a.analyse(ctx, game)
		if provedWinner(game, result) == winner {
			return playLine(game, result.Line)
		}
	}
	return game.Rewind(game.Len() - 1)
}

func provedWinner(position rules.Game, result engine.Result) rules.Mark {
	switch {
	case result.WinIn > 0:
		return position.Turn()
	case result.LossIn > 0:
		return position.Turn().Opponent()
	default:
		return rules.None
	}
}

// playLine plays a line as far as it is legal.
func playLine(game rules.Game, line []rules.Square) rules.Game {
	for _, move := range line {
		next, err := game.Play(move)
		if err != nil {
			break
		}
		game = next
	}
	return game
}

// withWholeLine finishes the line of a result that has proved a win, and leaves any other as it is.
func (p *Pool) withWholeLine(ctx context.Context, position rules.Game, result engine.Result) engine.Result {
	if line := p.assessor().wholeLine(ctx, position, result); line != nil {
		result.Line = line
	}
	return result
}
