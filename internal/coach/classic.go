package coach

import (
	"slices"

	"tictactoe/internal/engine"
	"tictactoe/rules"
)

// classicBoard has a bit for each square of 3x3 in reading order, for the side
// to move and for the other. The game is small enough to search to its end.
type classicBoard struct{ own, other uint16 }

const (
	classicSquares = 9
	// A win with the next mark scores this, and one less for each ply that it takes longer.
	classicWin = 10
)

var classicLines = [...]uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

func classicBit(s rules.Square) uint16 { return 1 << (3*(s.Row-1) + s.Column - 1) }

func classicBoardOf(game rules.Game, own rules.Mark) (b classicBoard) {
	for s := range game.Variant().Squares() {
		if game.At(s) == own {
			b.own |= classicBit(s)
		} else if game.At(s) != rules.None {
			b.other |= classicBit(s)
		}
	}
	return b
}

func complete(marks uint16) bool {
	return slices.ContainsFunc(classicLines[:], func(line uint16) bool { return marks&line == line })
}

// threat says what playing a square makes, in the words of five in a row: a line of
// three is its five, two in a line a four, and a fork an open four.
func (b classicBoard) threat(bit uint16) engine.Threat {
	if complete(b.own | bit) {
		return engine.MakesFive
	}
	wins := 0
	for i := range classicSquares {
		if next := uint16(1) << i; (b.own|b.other|bit)&next == 0 && complete(b.own|bit|next) {
			wins++
		}
	}
	return [...]engine.Threat{engine.Quiet, engine.MakesFour, engine.MakesOpenFour}[min(wins, 2)]
}

// score is what playing a square leads to within some plies, with best play.
func (b classicBoard) score(bit uint16, plies int) int {
	if complete(b.own | bit) {
		return classicWin
	}
	next, best := classicBoard{b.other, b.own | bit}, -classicWin-1
	for i := 0; i < classicSquares && plies > 1 && best < classicWin; i++ {
		if reply := uint16(1) << i; (next.own|next.other)&reply == 0 {
			best = max(best, next.score(reply, plies-1))
		}
	}
	switch {
	case best < -classicWin, best == 0:
		return 0
	case best > 0:
		return 1 - best
	}
	return -1 - best
}

// bestClassicMoves returns the moves that look best within some plies, and their score.
func bestClassicMoves(game rules.Game, plies int, excluded []rules.Square) (moves []rules.Square, best int) {
	b, best := classicBoardOf(game, game.Turn()), -classicWin
	for square := range game.Variant().Squares() {
		if game.At(square) != rules.None || slices.Contains(excluded, square) {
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

// solveClassic is the engine's search for 3x3. Among equal moves it takes the centre,
// which leaves an opponent the most ways to go wrong.
func solveClassic(game rules.Game, excluded []rules.Square) (result engine.Result) {
	moves, s := bestClassicMoves(game, classicSquares, excluded)
	if moves == nil {
		return result
	}
	result.Move = moves[max(slices.Index(moves, game.Variant().Center()), 0)]
	if result.Line = []rules.Square{result.Move}; s > 0 {
		result.WinIn = (classicWin-s)/2 + 1
	} else if s < 0 {
		result.LossIn = (classicWin + s + 1) / 2
	}
	if next, _ := game.Play(result.Move); s != 0 && !next.Over() {
		result.Line = append(result.Line, solveClassic(next, nil).Line...)
	}
	return result
}
