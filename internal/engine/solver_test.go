package engine

import (
	"slices"

	"tictactoe/rules"
)

// solver judges forced wins by trying every defence. It knows package rules, and
// nothing of the engine.
type solver struct {
	// lines is every five squares in a row.
	lines [][5]rules.Square
}

func newSolver(v rules.Variant) (s solver) {
	squares := slices.Collect(v.Squares())
	for _, from := range squares {
		for _, step := range [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}} {
			var line [5]rules.Square
			for i := range line {
				line[i] = rules.Square{Row: from.Row + i*step[0], Column: from.Column + i*step[1]}
			}
			if slices.Contains(squares, line[4]) {
				s.lines = append(s.lines, line)
			}
		}
	}
	return s
}

// towardsFive returns the empty squares of the lines that a mark could fill in n
// moves, the fullest lines first.
func (s solver) towardsFive(game rules.Game, mark rules.Mark, n int) (moves []rules.Square) {
	var byMissing [6][]rules.Square
	var marks [rules.MaxSide + 1][rules.MaxSide + 1]rules.Mark // far quicker than asking for each line
	for _, square := range game.Moves() {
		marks[square.Row][square.Column] = game.At(square)
	}
	for _, line := range s.lines {
		empty, open := make([]rules.Square, 0, 5), true
		for _, square := range line {
			if at := marks[square.Row][square.Column]; at == rules.None {
				empty = append(empty, square)
			} else if open = at == mark; !open {
				break
			}
		}
		if open && len(empty) <= n {
			byMissing[len(empty)] = append(byMissing[len(empty)], empty...)
		}
	}
	for _, square := range slices.Concat(byMissing[:]...) {
		if !slices.Contains(moves, square) {
			moves = append(moves, square)
		}
	}
	return moves
}

// wins reports whether the side to move can force a five within n moves. It plays
// only in lines that miss at most gap stones, so a gap of 2 means only fours.
func (s solver) wins(game rules.Game, n, gap int) bool {
	if n == 0 || game.Over() {
		return false
	}
	moves := s.towardsFive(game, game.Turn(), 1)
	if len(moves) == 0 && n > 1 {
		if moves = s.towardsFive(game, game.Turn().Opponent(), 1); len(moves) == 0 {
			moves = s.towardsFive(game, game.Turn(), min(n, gap))
		}
	}
	return slices.ContainsFunc(moves, func(move rules.Square) bool {
		next, _ := game.Play(move)
		return s.loses(next, n-1, gap)
	})
}

// loses reports whether the side to move has lost, or does within n more moves of
// the opponent whatever it plays.
func (s solver) loses(game rules.Game, n, gap int) bool {
	if game.Over() || n == 0 {
		return game.Outcome().Winner() != rules.None
	}
	// The likely defences come first only to save time.
	for _, move := range slices.AppendSeq(s.towardsFive(game, game.Turn().Opponent(), min(n, gap)), game.Variant().Squares()) {
		next, err := game.Play(move)
		if err == nil && !s.wins(next, min(n, 2), gap) && !s.wins(next, n, gap) {
			return false
		}
	}
	return true
}
