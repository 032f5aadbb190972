package coach

import (
	"context"

	"tictactoe/rules"
)

// Clue is a right move in a puzzle, with what can be told of it short of the move itself.
// The zero value is no clue.
type Clue struct {
	Hint
	// Theme is its idea. A move that is only better than another may have none.
	Theme Theme
	// Area is a part of the board that holds it.
	Area Area
}

// Area is a rectangle of squares, from its top left to its bottom right.
type Area struct{ First, Last rules.Square }

// Contains reports whether a square is in the area.
func (a Area) Contains(s rules.Square) bool {
	inRows := s.Row >= a.First.Row && s.Row <= a.Last.Row
	inColumns := s.Column >= a.First.Column && s.Column <= a.Last.Column
	return inRows && inColumns
}

// Middle returns the square in the middle of the area.
func (a Area) Middle() rules.Square {
	return rules.Square{Row: (a.First.Row + a.Last.Row) / 2, Column: (a.First.Column + a.Last.Column) / 2}
}

// Clue finds a right move in a puzzle, or in a game that goes on from it.
// There is none if the puzzle is withheld.
func (p *Pool) Clue(ctx context.Context, puzzle Puzzle, game rules.Game) Clue {
	if p.withholdsPuzzle(puzzle, game) {
		return Clue{}
	}

	hint := p.solution(ctx, puzzle, game)
	if ctx.Err() != nil {
		return Clue{}
	}

	hint.MoveThreats = threatsOf(game, hint.Square)
	return Clue{
		Hint:  hint,
		Theme: themeOfHint(puzzle, game, hint),
		Area:  areaAround(game.Variant(), hint.Square),
	}
}

// solution returns the listed move at the start of a puzzle, and later the engine's.
func (p *Pool) solution(ctx context.Context, puzzle Puzzle, game rules.Game) Hint {
	if game != puzzle.Game {
		result := p.withWholeLine(ctx, game, p.analyse(ctx, game, rulingEffort))
		return Hint{Request: moveTo(result.Move), WinIn: result.WinIn, Line: result.Line, Chance: result.Chance()}
	}

	move := puzzle.Solutions[0]
	hint := Hint{Request: moveTo(move), WinIn: puzzle.WinIn, Line: []rules.Square{move}}

	// The theme of a win from the player's own game is in the rest of its line.
	next := playLine(game, hint.Line)
	if puzzle.Theme == "" && puzzle.Goal == Win && !next.Over() {
		reply := p.analyse(ctx, next, rulingEffort)
		hint.Line = append(hint.Line, p.assessor().wholeLine(ctx, next, reply)...)
	}
	return hint
}

func themeOfHint(puzzle Puzzle, game rules.Game, hint Hint) Theme {
	switch {
	case game == puzzle.Game && puzzle.Theme != "":
		return puzzle.Theme
	case hint.WinIn > 0:
		return ThemeOfWin(game, hint.Line)
	case hint.Defends, game.Variant().IsClassic():
		return ThemeOfDefence(game, hint.Square)
	}
	return ""
}

// areaAround returns the ninth of the board that holds a square, or at 3x3 its row.
// The parts are fixed, so that the shape of one tells nothing more.
func areaAround(variant rules.Variant, square rules.Square) Area {
	var area Area
	area.First.Row, area.Last.Row = thirdAround(square.Row, variant.Rows())
	area.First.Column, area.Last.Column = thirdAround(square.Column, variant.Columns())

	if variant.IsClassic() {
		area.First.Column = 1
		area.Last.Column = classicSide
	}
	return area
}

// thirdAround returns the ends of that third of a side in which a row or column lies.
func thirdAround(index, side int) (first, last int) {
	const parts = 3

	part := (parts*index - 1) / side
	return part*side/parts + 1, (part + 1) * side / parts
}
