package rules

import (
	"errors"
	"fmt"
)

var (
	// ErrGameOver refuses a move after a win or a draw.
	ErrGameOver = errors.New("the game is over")
	// ErrSize refuses a board on which neither game is played.
	ErrSize = errors.New("the size must be 3 for classic, or 5 to 20 for five in a row, " +
		"as 15 or 12x20 (rows x columns)")
	// ErrNotation refuses text that names no square.
	ErrNotation = errors.New("a square is a row and a column, as 2 3, or a letter and a row, as b3")
)

// TakenError refuses a move onto an occupied square.
type TakenError struct {
	Square Square
	By     Mark
}

func (e TakenError) Error() string {
	return fmt.Sprintf("row %d, column %d is already taken by %s", e.Square.Row, e.Square.Column, e.By)
}

// OffBoardError refuses a move outside the board.
type OffBoardError struct {
	Square  Square
	Variant Variant
}

func (e OffBoardError) Error() string {
	return fmt.Sprintf("row %d, column %d is off the %s board", e.Square.Row, e.Square.Column, e.Variant)
}
