package solver

import (
	"math/rand/v2"
	"slices"

	"tictactoe/rules"
)

// A line is five squares in a row, and how many of them each mark holds.
type line struct {
	squares [5]int
	// beyond is the squares that touch its ends, where the board has them.
	beyond []int
	// direction is an index of steps.
	direction int
	held      perMark[int8]
}

// perMark is indexed by a rules.Mark.
type perMark[T any] [3]T

// board is a position, and every line on it. A square is its index in reading order.
type board struct {
	variant rules.Variant
	squares []rules.Square
	marks   []rules.Mark
	lines   []line
	// linesThrough lists the indexes of the lines through each square.
	linesThrough [][]int
	// fours counts the lines in which each mark holds four squares and its opponent none.
	fours perMark[int]

	// hash tells positions apart. It is the exclusive or of the keys of all the marks.
	hash uint64
	keys []perMark[uint64]
}

// steps lead from a square to the next across, down and along the two diagonals.
var steps = [...]struct{ rows, columns int }{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

func newBoard(game rules.Game) *board {
	squares := slices.Collect(game.Variant().Squares())
	b := &board{
		variant:      game.Variant(),
		squares:      squares,
		marks:        make([]rules.Mark, len(squares)),
		linesThrough: make([][]int, len(squares)),
		keys:         make([]perMark[uint64], len(squares)),
	}

	random := rand.New(rand.NewPCG(1, 1))
	for at, square := range squares {
		b.keys[at][rules.X] = random.Uint64()
		b.keys[at][rules.O] = random.Uint64()
		b.addLinesFrom(square)
	}

	for at, square := range squares {
		if game.At(square) != rules.None {
			b.place(at, game.At(square))
		}
	}
	return b
}

func (b *board) addLinesFrom(first rules.Square) {
	for direction, step := range steps {
		nth := func(n int) rules.Square {
			return rules.Square{Row: first.Row + n*step.rows, Column: first.Column + n*step.columns}
		}
		added := line{direction: direction}
		if !b.variant.Contains(nth(len(added.squares) - 1)) {
			continue
		}

		for _, square := range []rules.Square{nth(-1), nth(len(added.squares))} {
			if b.variant.Contains(square) {
				added.beyond = append(added.beyond, b.indexOf(square))
			}
		}

		for n := range added.squares {
			at := b.indexOf(nth(n))
			added.squares[n] = at
			b.linesThrough[at] = append(b.linesThrough[at], len(b.lines))
		}
		b.lines = append(b.lines, added)
	}
}

func (b *board) indexOf(square rules.Square) int {
	return (square.Row-1)*b.variant.Columns() + square.Column - 1
}

func (b *board) place(at int, mark rules.Mark) {
	b.marks[at] = mark
	b.hash ^= b.keys[at][mark]
	for _, i := range b.linesThrough[at] {
		b.addTo(&b.lines[i], mark, 1)
	}
}

func (b *board) remove(at int) {
	mark := b.marks[at]
	b.marks[at] = rules.None
	b.hash ^= b.keys[at][mark]
	for _, i := range b.linesThrough[at] {
		b.addTo(&b.lines[i], mark, -1)
	}
}

func (b *board) addTo(l *line, mark rules.Mark, marks int8) {
	b.fours[l.ownerOfFour()]--
	l.held[mark] += marks
	b.fours[l.ownerOfFour()]++
}

// ownerOfFour returns the mark that holds four squares of a line whose fifth is empty, or None.
func (l *line) ownerOfFour() rules.Mark {
	switch l.held[rules.O] - l.held[rules.X] {
	case 4:
		return rules.O
	case -4:
		return rules.X
	}
	return rules.None
}

// fiveSquares returns where a mark would make five.
func (b *board) fiveSquares(mark rules.Mark) []int {
	if b.fours[mark] == 0 {
		return nil // as it mostly is, which spares a look at every line
	}
	return b.gaps(mark, 4)
}

// fourSquares returns where a mark would make a four.
func (b *board) fourSquares(mark rules.Mark) []int { return b.gaps(mark, 3) }

// threeSquares returns where a mark would make a three, open or not.
func (b *board) threeSquares(mark rules.Mark) []int { return b.gaps(mark, 2) }

// gaps returns the empty squares of the lines in which a mark holds so many squares, and can still win.
func (b *board) gaps(mark rules.Mark, held int8) []int {
	var gaps []int
	for i := range b.lines {
		line := &b.lines[i]
		if line.held[mark] != held || !b.canWin(line, mark) {
			continue
		}
		for _, at := range line.squares {
			if b.marks[at] == rules.None && !slices.Contains(gaps, at) {
				gaps = append(gaps, at)
			}
		}
	}
	return gaps
}

// canWin reports whether a mark would win by filling a line.
func (b *board) canWin(l *line, mark rules.Mark) bool {
	if l.held[mark.Opponent()] > 0 {
		return false
	}

	length := len(l.squares)
	for _, at := range l.beyond {
		if b.marks[at] == mark {
			length++
		}
	}
	return b.variant.Rules().Wins(mark, length, false)
}
