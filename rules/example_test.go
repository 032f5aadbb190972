package rules_test

import (
	"errors"
	"fmt"

	"tictactoe/rules"
)

func Example() {
	game := rules.New(rules.Classic())
	for _, name := range []string{"a1", "a2", "b2", "a3", "c3"} {
		square, _ := rules.ParseSquare(name)
		game, _ = game.Play(square)
	}
	outcome := game.Outcome()
	fmt.Println(outcome.Winner(), "wins on", outcome.Squares())
	// Output: X wins on [A1 B2 C3]
}

func ExampleGame_Play() {
	centre := rules.Classic().Center()
	game, _ := rules.New(rules.Classic()).Play(centre)
	_, err := game.Play(centre)
	if taken, ok := errors.AsType[rules.TakenError](err); ok {
		fmt.Println(taken)
	}
	// Output: row 2, column 2 is already taken by X
}

func ExampleGame_Rewind() {
	game, _ := rules.New(rules.Classic()).Play(rules.Square{Row: 1, Column: 1})
	fmt.Println(game.Len(), game.Rewind(0) == rules.New(rules.Classic()))
	// Output: 1 true
}

func ExampleParseVariant() {
	variant, _ := rules.ParseVariant("12x20")
	fmt.Println(variant.Rows(), "rows,", variant.Columns(), "columns,", variant.First(), "starts")
	// Output: 12 rows, 20 columns, O starts
}
