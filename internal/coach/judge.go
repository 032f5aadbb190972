package coach

import (
	"context"
	"slices"

	"tictactoe/rules"
)

// Ruling is what came of a move in a puzzle.
type Ruling struct {
	Holds bool
	// Line is the opponent's answer and what follows. A move that ends the puzzle well has none.
	Line []rules.Square
	// WinIn and LossIn are the solver's, from here, where they are proved.
	WinIn, LossIn int
	// Withheld is set if the move was not judged at all.
	Withheld bool
}

// Judge rules on the last move of a game, which a puzzle's solver has played.
func (p *Pool) Judge(ctx context.Context, puzzle Puzzle, game rules.Game) Ruling {
	if p.withholdsPuzzle(puzzle, game) {
		return Ruling{Withheld: true}
	}

	defending := puzzle.Goal == Defend
	if game.Over() {
		won := game.Outcome().Winner() != rules.None
		return Ruling{Holds: won || defending}
	}

	listed := puzzle.listsLastMove(game)
	if defending && listed {
		return Ruling{Holds: true}
	}

	reply := p.analyse(ctx, game, rulingEffort)
	if reply.WinIn > 0 {
		reply = p.withWholeLine(ctx, game, reply)
	}

	ruling := Ruling{Line: reply.Line, WinIn: reply.LossIn, LossIn: reply.WinIn}
	keepsChances := ruling.LossIn == 0 && 1-reply.Chance() >= puzzle.MinChance
	if defending && keepsChances {
		return Ruling{Holds: true}
	}

	wins := listed || ruling.WinIn > 0
	ruling.Holds = wins && !puzzle.tooSlow(game, ruling.WinIn)
	if ruling.LossIn == 0 && len(ruling.Line) > 0 {
		ruling.Line = ruling.Line[:1] // beyond the answer, the line is a guess
	}
	return ruling
}

// listsLastMove reports whether a game is the puzzle's position followed by one of its known solutions.
func (p Puzzle) listsLastMove(game rules.Game) bool {
	return game.Len() == p.Game.Len()+1 && slices.Contains(p.Solutions, game.Last())
}

// tooSlow reports whether a win that takes some more moves from a game comes too late.
// Most puzzles take any win, but a lesson is about one way to win, and a five is not to be put off.
func (p Puzzle) tooSlow(game rules.Game, winIn int) bool {
	if p.Source() != Lesson && p.WinIn != 1 {
		return false
	}

	plies := game.Len() - p.Game.Len()
	solversMoves := (plies + 1) / 2
	return solversMoves+winIn > p.WinIn
}
