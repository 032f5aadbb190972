package coach

import (
	_ "embed"
	"slices"
	"strings"
	"sync"

	"tictactoe/internal/movelist"
	"tictactoe/internal/symmetry"
	"tictactoe/rules"
)

// The book is even openings for Swap2, which the command in internal/train has found. Each lies
// towards the top left corner of 15x15, and was found even there and on 20x20.

//go:embed openings.tsv
var bookTable string

// BookOpening is the three marks that Swap2's first player places.
type BookOpening [3]rules.Square

// book has each rule set's openings. It ignores errors, since the table is built in and a test checks it.
var book = sync.OnceValue(func() map[rules.RuleSet][]BookOpening {
	openings := map[rules.RuleSet][]BookOpening{}
	for line := range strings.Lines(bookTable) {
		name, moves, _ := strings.Cut(line, "\t")
		var set rules.RuleSet
		_ = set.UnmarshalText([]byte(name))
		openings[set] = append(openings[set], BookOpening(readSquares(moves)))
	}
	return openings
})

// bookMoves returns the next mark of every opening that begins as a game does, in any corner.
func bookMoves(game rules.Game) []rules.Square {
	board := game.Variant()
	isTooSmall := min(board.Rows(), board.Columns()) < rules.Standard().Rows()
	if isTooSmall || game.HasSetup() || game.Len() >= len(BookOpening{}) {
		return nil
	}

	played := game.Moves()
	var moves []rules.Square
	for _, opening := range book()[board.Rules()] {
		for _, s := range symmetry.All {
			turned := opening.turned(s, board)
			if slices.Equal(turned[:len(played)], played) {
				moves = append(moves, turned[len(played)])
			}
		}
	}
	return moves
}

// turned moves an opening to another corner. It is transposed first, as the board may not be square.
func (o BookOpening) turned(s symmetry.Symmetry, board rules.Variant) BookOpening {
	transposition := symmetry.Symmetry{Transpose: s.Transpose}
	flips := symmetry.Symmetry{FlipRows: s.FlipRows, FlipColumns: s.FlipColumns}
	for i, square := range o {
		o[i] = flips.Of(transposition.Of(square, board), board)
	}
	return o
}

// readSquares reads squares from a built-in table, which a test has checked.
func readSquares(names string) []rules.Square {
	squares, _ := movelist.Parse(names)
	return squares
}
