package engine

import (
	"slices"

	"tictactoe/rules"
)

// classicBoard has a bit for each square of 3x3 in reading order, for the side
// to move and for the other. The game is small enough to search to its end.
type classicBoard struct{ own, other uint16 }

const classicSquares = 9

var classicLines = [...]uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func classicBit(s rules.Square) uint16 { return 1 << (3*(s.Row-1) + s.Column - 1) }

func classicBoardOf(game rules.Game) (b classicBoard) {
	position := positionOf(game)
	for _, s := range position.Own {
		b.own |= classicBit(s)
	}
	for _, s := range position.Other {
		b.other |= classicBit(s)
	}
	return b
}

func complete(marks uint16) bool {
	for _, line := range classicLines {
		if marks&line == line {
			return true
		}
	}
	return false
}

// threats counts the empty squares that would win for the given marks.
func (b classicBoard) threats(marks uint16) (count int) {
	for i := range classicSquares {
		if bit := uint16(1) << i; (b.own|b.other)&bit == 0 && complete(marks|bit) {
			count++
		}
	}
	return count
}

// score is what playing a square leads to within some plies, with best play.
func (b classicBoard) score(bit uint16, plies int) score {
	if complete(b.own | bit) {
		return winAt(1)
	}
	next, best := classicBoard{b.other, b.own | bit}, -infinity
	for i := 0; i < classicSquares && plies > 1 && best < winAt(1); i++ {
		if reply := uint16(1) << i; (next.own|next.other)&reply == 0 {
			best = max(best, next.score(reply, plies-1))
		}
	}
	if best == -infinity {
		return 0
	}
	return -best.shifted(1)
}

// bestClassicMoves returns the moves that look best within some plies, and their score.
func bestClassicMoves(game rules.Game, plies int) (moves []rules.Square, best score) {
	b, best := classicBoardOf(game), -infinity
	for square := range game.Variant().Squares() {
		if game.At(square) != rules.None {
			continue
		}
		s := b.score(classicBit(square), plies)
		if s > best {
			moves, best = nil, s
		}
		if s == best {
			moves = append(moves, square)
		}
	}
	return moves, best
}

// solveClassic is Search for 3x3. Among equal moves it takes the centre, which
// leaves an opponent the most ways to go wrong.
func solveClassic(game rules.Game) Result {
	moves, s := bestClassicMoves(game, classicSquares)
	if centre := game.Variant().Center(); slices.Contains(moves, centre) {
		return resultOf(centre, s)
	}
	return resultOf(moves[0], s)
}
