package plain

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// command obeys a word. Those that only tell something are answered here.
func (d *dialogue) command(ctx context.Context, id command.ID, rest string) error {
	game := d.game.Game
	switch id {
	case command.Help:
		d.say("To move, give a row and a column, on one line or two, or a square such as b2.")
		for _, id := range command.Worded() {
			d.say(fmt.Sprintf("%s: %s.", id.Spec().Words[0], id.Spec().Help))
		}
	case command.Board:
		d.say("\n" + Grid(game))
	case command.LastMove:
		d.say(phrase.Played(game))
	case command.Row:
		row, err := coordinate(rest, "Row", game.Variant().Rows())
		if err != nil {
			return fmt.Errorf("give row a number from 1 to %d, as in: row 2", game.Variant().Rows())
		}
		d.say(fmt.Sprintf("Row %d: %s.", row, cmp.Or(marksInRow(game, row), "empty")))
	case command.Marks:
		first := game.Variant().First()
		for _, mark := range [...]rules.Mark{first, first.Opponent()} {
			d.say(fmt.Sprintf("%s: %s.", mark, cmp.Or(squaresOf(game, mark), "no marks")))
		}
	case command.Exit:
		d.quit = true
		d.step(ctx, flow.Left{})
	default:
		d.step(ctx, flow.Asked{Command: id})
	}
	return nil
}

func marksInRow(game rules.Game, row int) string {
	var marks []string
	for square := range game.Variant().Squares() {
		if square.Row == row && game.At(square) != rules.None {
			marks = append(marks, fmt.Sprintf("%s in column %d", game.At(square), square.Column))
		}
	}
	return strings.Join(marks, ", ")
}

func squaresOf(game rules.Game, mark rules.Mark) string {
	var squares []string
	for square := range game.Variant().Squares() {
		if game.At(square) == mark {
			squares = append(squares, phrase.Numbered(square))
		}
	}
	return strings.Join(squares, "; ")
}
