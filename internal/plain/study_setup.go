package plain

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// setUp begins a new board from the position, as some words change it.
func (d *dialogue) setUp(s *studying, argument string) error {
	variant := s.board.Position.Variant()
	setup, err := changeSetup(s.board.Position.Position(), argument, func(typed rules.Square) rules.Square {
		return d.out.numbering.Convert(variant, typed)
	})
	if err != nil {
		return err
	}

	start, err := rules.NewFrom(variant, setup)
	if err != nil {
		return err
	}

	board, saving := s.board.SetUp(start)
	d.doAll(saving)
	d.study(board, phrase.Names(board.Game.Opponent))
	return nil
}

// changeSetup reads words such as "o h8 i9 x j10 empty g7 turn x", in which "clear" empties the board.
func changeSetup(setup rules.Setup, text string, convert func(rules.Square) rules.Square) (rules.Setup, error) {
	marks := map[string]rules.Mark{"o": rules.O, "x": rules.X, "empty": rules.None}
	usage := errors.New("give marks and their squares, as in: setup clear o h8 i9 x j10 empty g7 turn x")
	if text == "" {
		return setup, usage
	}

	subject := ""
	for word := range strings.FieldsSeq(strings.ToLower(text)) {
		mark, isMark := marks[word]
		_, placing := marks[subject]
		square, notSquare := rules.ParseSquare(word)

		switch {
		case word == "clear":
			setup = rules.Setup{}
		case isMark && subject == "turn":
			setup.Turn = mark
			subject = ""
		case isMark, word == "turn":
			subject = word
		case placing && notSquare == nil:
			setup = setup.With(convert(square), marks[subject])
		default:
			return setup, fmt.Errorf("%q has no place there; %w", excerpt(word), usage)
		}
	}
	return setup, nil
}
