package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/lines"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/rules"
)

// question is one coordinate to ask for.
type question struct {
	name    string
	highest int
}

// commands are the words that may be given in place of a number.
var commands = map[string]match.Kind{"resign": match.Resign, "claim": match.Claim}

// takeTurn asks until the table accepts a request.
func (d *dialogue) takeTurn(ctx context.Context) error {
	game := d.now.state.Game
	d.say(phrase.Player(game.Variant(), game.Turn()) + " make your selection:")
	for d.err == nil {
		request, err := d.ask(ctx, []question{{"Row", game.Variant().Rows()}, {"Column", game.Variant().Columns()}})
		if err != nil {
			return err
		}
		if err = d.table.submit(request); err == nil {
			break
		}
		d.say(phrase.Sentence(err))
	}
	return nil
}

// ask gets a number for each question, or a command. One line may answer several.
func (d *dialogue) ask(ctx context.Context, questions []question) (match.Request, error) {
	var numbers []int
	for len(numbers) < len(questions) {
		open := questions[len(numbers):]
		line, err := d.readAnswer(ctx, open[0].name)
		if err != nil && !errors.Is(err, lines.ErrTooLong) {
			return match.Request{}, err
		}
		if kind, ok := commands[strings.ToLower(line)]; ok {
			return match.Request{Kind: kind}, nil
		}
		var answers []int
		if err == nil {
			answers, err = parseAnswers(line, open)
		}
		if err != nil {
			d.say(phrase.Sentence(err))
		}
		numbers = append(numbers, answers...)
	}
	return match.Request{Kind: match.Move, Square: rules.Square{Row: numbers[0], Column: numbers[1]}}, nil
}

func (d *dialogue) readAnswer(ctx context.Context, name string) (string, error) {
	d.write(name + ": ")
	for d.err == nil {
		line, err := d.input.peek(ctx, d.now.stale)
		if errors.Is(err, errOvertaken) {
			if !d.interrupt(name) {
				return "", err
			}
			continue
		}
		d.input.consume()
		switch {
		case errors.Is(err, io.EOF):
			d.say("")
			return "", ErrInputEnded
		case d.Echo && err == nil && line == "":
			continue // only a terminal's echo of a blank line makes the question worth repeating
		case d.Echo:
			d.say(excerpt(line))
		}
		return line, err
	}
	return "", d.err
}

// interrupt tells any news in the middle of a question, and reports whether
// the question still stands.
func (d *dialogue) interrupt(question string) bool {
	next := d.table.look()
	if next.toMove() && next.news == d.now.news && next.state == d.now.state {
		d.now = next
		return true
	}
	d.say("")
	if !next.toMove() || next.state.Game != d.now.state.Game {
		return false
	}
	before := d.now
	d.now = next
	d.tell(before)
	d.write(question + ": ")
	return true
}

// offerClaim listens for a claim while the opponent is away. Any other line may
// be a script's next move, so it is kept for its turn.
func (d *dialogue) offerClaim(ctx context.Context) error {
	line, err := d.input.peek(ctx, d.now.stale)
	if err == nil && (line == "" || commands[strings.ToLower(line)] == match.Claim) {
		if d.input.consume(); line != "" {
			_ = d.table.submit(match.Request{Kind: match.Claim}) // refused only if they are back, which is told next
		}
		return nil
	}
	return d.table.wait(ctx, d.now)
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
