package coach

import (
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

const (
	classicSide    = 3
	classicSquares = classicSide * classicSide
)

// squareSet has a bit for each square of 3x3, in reading order from the lowest.
type squareSet uint16

const fullBoard squareSet = 1<<classicSquares - 1

// classicLines is written in octal, where each digit is a row.
var classicLines = [...]squareSet{
	0o007, 0o070, 0o700, // rows
	0o111, 0o222, 0o444, // columns
	0o421, 0o124, // diagonals
}

// bitOf returns the set that holds one square.
func bitOf(square rules.Square) squareSet {
	return 1 << (classicSide*(square.Row-1) + square.Column - 1)
}

func (s squareSet) hasLine() bool {
	for _, line := range classicLines {
		if s&line == line {
			return true
		}
	}
	return false
}

// classicBoard is a position of 3x3 as one side sees it. The game is small enough to search to its end.
type classicBoard struct{ own, other squareSet }

func classicBoardOf(game rules.Game, own rules.Mark) classicBoard {
	var board classicBoard
	for square := range game.Variant().Squares() {
		switch game.At(square) {
		case own:
			board.own |= bitOf(square)
		case own.Opponent():
			board.other |= bitOf(square)
		}
	}
	return board
}

func (b classicBoard) taken() squareSet { return b.own | b.other }

func (b classicBoard) isFree(square squareSet) bool { return b.taken()&square == 0 }

// completes reports whether a mark of its own side on a square would make a line.
func (b classicBoard) completes(square squareSet) bool { return (b.own | square).hasLine() }

// threat says what playing a square makes, in the words of five in a row: a line of
// three is its five, two in a line a four, and a fork an open four.
func (b classicBoard) threat(move squareSet) engine.Threat {
	if b.completes(move) {
		return engine.MakesFive
	}

	b.own |= move
	waysToWin := 0
	for i := range classicSquares {
		next := squareSet(1) << i
		if b.isFree(next) && b.completes(next) {
			waysToWin++
		}
	}

	switch waysToWin {
	case 0:
		return engine.Quiet
	case 1:
		return engine.MakesFour
	}
	return engine.MakesOpenFour
}

// classicWin is the score of a move that wins at once. A win scores one less for each
// ply that it takes longer, a loss is the negative of the opponent's win, and a draw is 0.
const classicWin = 10

// score returns what playing a square leads to with best play. What is not decided
// within some plies counts as a draw.
func (b classicBoard) score(move squareSet, plies int) int {
	if b.completes(move) {
		return classicWin
	}

	next := classicBoard{own: b.other, other: b.own | move}
	if plies == 1 || next.taken() == fullBoard {
		return 0
	}

	bestReply := -classicWin
	for i := 0; i < classicSquares && bestReply < classicWin; i++ {
		reply := squareSet(1) << i
		if next.isFree(reply) {
			bestReply = max(bestReply, next.score(reply, plies-1))
		}
	}
	return -onePlyLater(bestReply)
}

// onePlyLater returns the score of the same result, if it took a ply longer.
func onePlyLater(score int) int {
	switch {
	case score > 0:
		return score - 1
	case score < 0:
		return score + 1
	}
	return 0
}

// movesToWin returns how many moves the winner needs, given their score.
func movesToWin(score int) int {
	return (classicWin-score)/2 + 1
}

// bestClassicMoves returns the moves that look best within some plies, and their score.
func bestClassicMoves(game rules.Game, plies int, excluded []rules.Square) ([]rules.Square, int) {
	board := classicBoardOf(game, game.Turn())

	var moves []rules.Square
	best := -classicWin
	for square := range game.Variant().Squares() {
		if game.At(square) != rules.None || slices.Contains(excluded, square) {
			continue
		}

		score := board.score(bitOf(square), plies)
		if score > best {
			best = score
			moves = moves[:0]
		}
		if score == best {
			moves = append(moves, square)
		}
	}
	return moves, best
}

// solveClassic is the engine's search for 3x3. Among equal moves it takes the centre,
// which leaves an opponent the most ways to go wrong.
func solveClassic(game rules.Game, excluded []rules.Square) engine.Result {
	moves, score := bestClassicMoves(game, classicSquares, excluded)
	if len(moves) == 0 {
		return engine.Result{}
	}

	move := moves[0]
	centre := game.Variant().Center()
	if slices.Contains(moves, centre) {
		move = centre
	}

	result := engine.Result{Move: move, Line: []rules.Square{move}}
	switch {
	case score > 0:
		result.WinIn = movesToWin(score)
	case score < 0:
		result.LossIn = movesToWin(-score)
	default:
		return result // only a win or a loss has a line worth showing
	}

	next, _ := game.Play(move) // the square is free
	if !next.Over() {
		result.Line = append(result.Line, solveClassic(next, nil).Line...)
	}
	return result
}
