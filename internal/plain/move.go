package plain

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

var errChooseSide = errors.New("choose a side first: type o or x")

// move takes a whole square, or the one coordinate that was asked for.
func (d *dialogue) move(text string) error {
	if d.activity.status().choosingSide {
		return errChooseSide
	}
	if square, err := rules.ParseSquare(text); err == nil {
		d.place(square)
		return nil
	}

	number, err := d.nextAxis().parse(text)
	if err != nil {
		return err
	}

	if d.row == 0 {
		d.row = number
	} else {
		d.place(rules.Square{Row: d.row, Column: number})
	}
	return nil
}

// place takes a square as it was typed.
func (d *dialogue) place(typed rules.Square) {
	d.row = 0
	square := d.out.numbering.Convert(d.activity.status().position.Variant(), typed)
	d.step(flow.Asked{Command: command.Place, Square: square})
}

// axis is the rows or the columns of a board.
type axis struct {
	name    string
	highest int
}

func rowsOf(variant rules.Variant) axis {
	return axis{name: "Row", highest: variant.Rows()}
}

func columnsOf(variant rules.Variant) axis {
	return axis{name: "Column", highest: variant.Columns()}
}

// nextAxis returns which coordinate of a square is to be given next.
func (d *dialogue) nextAxis() axis {
	variant := d.activity.status().position.Variant()
	if d.row == 0 {
		return rowsOf(variant)
	}
	return columnsOf(variant)
}

// parse reads one coordinate, or says what is wrong with the text.
func (a axis) parse(text string) (int, error) {
	number, ok := rules.ParseNumber(strings.Trim(text, "+,; "))
	if ok && number >= 1 && number <= a.highest {
		return number, nil
	}

	numbers := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	isInteger := len(numbers) == 1 && numbers[0] == strings.TrimPrefix(text, "-")
	wanted := fmt.Sprintf("a %s from 1 to %d", strings.ToLower(a.name), a.highest)

	switch {
	case isInteger:
		return 0, fmt.Errorf("%s %s is out of range: give a number from 1 to %d", a.name, excerpt(text), a.highest)
	case len(numbers) > 2:
		return 0, fmt.Errorf("that is too many numbers: give %s", wanted)
	}
	return 0, fmt.Errorf("%q is not a number: give %s, a square such as b2, or help", excerpt(text), wanted)
}

// excerpt makes an answer safe and short enough to repeat.
func excerpt(text string) string {
	const longest = 24
	return ansi.Truncate(terminal.Printable(text), longest, "...")
}
