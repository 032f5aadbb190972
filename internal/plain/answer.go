package plain

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/lines"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// question is one coordinate to ask for.
type question struct {
	name    string
	highest int
}

// takeTurn asks until the table accepts a move.
func (d *dialogue) takeTurn(table Table, game rules.Game) error {
	variant := game.Variant()
	d.printf("%s make your selection:\n", phrase.Player(variant, game.Turn()))
	for {
		numbers, err := d.ask([]question{{"Row", variant.Rows()}, {"Column", variant.Columns()}})
		if err != nil {
			return err
		}
		err = table.Move(rules.Square{Row: numbers[0], Column: numbers[1]})
		if err != nil {
			d.printf("%s\n", phrase.Sentence(err))
		}
		if _, taken := errors.AsType[rules.TakenError](err); !taken {
			return nil
		}
	}
}

// ask returns a number for each question. One line may answer several.
func (d *dialogue) ask(questions []question) ([]int, error) {
	var numbers []int
	for len(numbers) < len(questions) && d.err == nil {
		open := questions[len(numbers):]
		line, err := d.readAnswer(open[0].name)
		if err != nil && !errors.Is(err, lines.ErrTooLong) {
			return nil, err
		}
		var answers []int
		if err == nil {
			answers, err = parseAnswers(line, open)
		}
		if err != nil {
			d.printf("%s\n", phrase.Sentence(err))
		}
		numbers = append(numbers, answers...)
	}
	return numbers, d.err
}

func (d *dialogue) readAnswer(name string) (string, error) {
	d.printf("%s: ", name)
	line, err := d.answers.Next()
	// A terminal has echoed a blank line, and so the question is asked again.
	for d.Echo && err == nil && line == "" {
		line, err = d.answers.Next()
	}
	if d.Echo || errors.Is(err, io.EOF) {
		d.printf("%s\n", excerpt(line))
	}
	if errors.Is(err, io.EOF) {
		return "", ErrInputEnded
	}
	return line, err
}

// parseAnswers reads the numbers on a line: all of them, or none and the reason.
func parseAnswers(line string, open []question) ([]int, error) {
	words := strings.FieldsFunc(line, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' })
	numbers := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.Atoi(word)
		q := open[min(i, len(open)-1)]
		switch {
		case errors.Is(err, strconv.ErrSyntax):
			return nil, fmt.Errorf("%q is not a number: give a %s from 1 to %d", excerpt(word), strings.ToLower(q.name), q.highest)
		case i >= len(open):
			return nil, fmt.Errorf("that is too many numbers: give a %s from 1 to %d", strings.ToLower(open[0].name), open[0].highest)
		case n < 1 || n > q.highest:
			return nil, fmt.Errorf("%s %s is out of range: give a number from 1 to %d", q.name, excerpt(word), q.highest)
		}
		numbers[i] = n
	}
	return numbers, nil
}

// excerpt makes an answer safe and short enough to repeat.
func excerpt(text string) string {
	const longest = 24
	return ansi.Truncate(phrase.Printable(text), longest, "...")
}
