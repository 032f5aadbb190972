package plain

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/coach"
	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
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
			if d.knows(id) {
				d.say(fmt.Sprintf("%s: %s.", id.Spec().Words[0], id.Spec().Help))
			}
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
		d.tellMarks()
	case command.Threats:
		if d.game.InRoom() {
			return flow.ErrHelpInRoom
		}
		d.say(cmp.Or(phrase.Threats(game, coach.ThreatsIn(game), phrase.Numbered), "There is no threat on the board."))
	case command.Exit:
		d.quit = true
		d.step(ctx, flow.Left{})
	default:
		if !d.knows(id) {
			return errors.New("that word does nothing here; help lists those that do")
		}
		d.step(ctx, flow.Asked{Command: id})
	}
	return nil
}

// knows reports whether a word has any use in this dialogue.
func (d *dialogue) knows(id command.ID) bool {
	switch id {
	case command.Skip:
		return d.practice != nil
	case command.TakeO, command.TakeX, command.PlaceMore:
		return d.game.Opening == match.Swap2
	}
	return d.practice == nil || id.Spec().Request == 0
}

func (d *dialogue) tellMarks() {
	game := d.game.Game
	position := map[rules.Mark][]rules.Square{}
	for square := range game.Variant().Squares() {
		position[game.At(square)] = append(position[game.At(square)], square)
	}
	for _, mark := range [...]rules.Mark{game.Variant().First(), game.Variant().First().Opponent()} {
		d.say(fmt.Sprintf("%s: %s.", mark, cmp.Or(phrase.Namer(phrase.Numbered).List(position[mark], "; "), "no marks")))
	}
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
