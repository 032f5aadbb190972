package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"tictactoe/internal/command"
	"tictactoe/internal/flow"
	"tictactoe/internal/match"
	"tictactoe/internal/phrase"
	"tictactoe/internal/terminal"
	"tictactoe/rules"
)

// ask puts the next question, unless it stands already.
func (d *dialogue) ask() {
	if !d.game.OwnTurn() || d.open != "" {
		return
	}
	if !d.announced {
		d.announce()
	}
	if d.open, _ = d.question(); d.game.Choosing() {
		d.open = "Side"
	}
	d.write(d.open + ": ")
}

// announce says whose turn it is, and what they need to know for it.
func (d *dialogue) announce() {
	game, now := d.game, d.runner.Now()
	name := phrase.Player(game.Game.Variant(), game.Game.Turn())
	if d.announced = true; game.Sides == match.Both || game.Stage() != match.Playing {
		name = names(game)[game.Actor()]
	}
	if game.Running() {
		d.say(fmt.Sprintf("Time left: %s, against %s.", phrase.Time(game.TimeLeft(game.Actor(), now)), phrase.Time(game.TimeLeft(game.Actor().Other(), now))))
	}
	if forbidden := game.Game.Forbidden(); forbidden != nil {
		d.say("Forbidden to O: " + phrase.Namer(phrase.Numbered).List(forbidden, "; ") + ".")
	}
	switch opening := phrase.Opening(game, names(game)); {
	case game.Stage() == match.FirstChoice:
		d.say(opening + " Type o or x, or type more to place two more marks and let the other choose.")
	case game.Stage() == match.LastChoice:
		d.say(opening + " Type o or x.")
	case opening != "":
		d.say(opening)
		fallthrough
	default:
		d.say(name + " make your selection:")
	}
}

// question returns the coordinate that is to be given next, and its highest value.
func (d *dialogue) question() (name string, highest int) {
	if d.row == 0 {
		return "Row", d.game.Game.Variant().Rows()
	}
	return "Column", d.game.Game.Variant().Columns()
}

// split returns the command that a line begins with, if any, and the rest of it.
func split(text string) (id command.ID, rest string) {
	word, rest, _ := strings.Cut(strings.ToLower(text), " ")
	if id = command.Named(word); rest != "" && id != command.Row {
		return command.None, text // "n 9" is a square
	}
	return id, strings.TrimSpace(rest)
}

// wants reports whether a line is to be obeyed now. A move waits for its turn, which
// scripts need, and the lines behind it keep their order unless they answer the room.
func (d *dialogue) wants(next line, first bool) bool {
	id, _ := split(next.text)
	switch {
	case slices.Contains(d.game.Answers(), id), id == command.Claim && d.game.Allows(id):
		return true
	case id == command.None, id == command.TakeO, id == command.TakeX, id == command.PlaceMore:
		return first && (d.game.OwnTurn() || next.text == "" && next.err == nil)
	}
	return first && (id.Spec().Request == 0 || !d.game.Room.Waiting)
}

// arrived says that a move has to wait, lest it seem lost.
func (d *dialogue) arrived(next line) {
	if id, _ := split(next.text); id == command.None && next.text != "" && !d.game.OwnTurn() && len(d.input.kept) == 1 {
		d.say("It is not your turn. That line is kept until it is.")
	}
}

func (d *dialogue) obey(ctx context.Context, next line) {
	switch {
	case errors.Is(next.err, io.EOF):
		d.write("\n")
		if d.quit = d.practice != nil; !d.quit {
			d.err = ErrInputEnded
		}
		return
	case next.final():
		d.err = next.err
		return
	case d.Echo && next.err == nil && next.text == "":
		return // only a terminal's echo of a blank line makes the question worth repeating
	case d.Echo:
		d.write(excerpt(next.text) + "\n")
	}
	d.open = ""
	err := next.err
	if id, rest := split(next.text); id != command.None {
		d.row, err = 0, d.command(ctx, id, rest)
	} else if next.text != "" {
		err = d.move(ctx, next.text)
	}
	if err != nil {
		d.say(phrase.Sentence(err))
	}
}

// move takes a whole square, or the one coordinate that was asked for.
func (d *dialogue) move(ctx context.Context, text string) error {
	if d.game.Choosing() {
		return errors.New("choose a side first: type o or x")
	}
	square, err := rules.ParseSquare(text)
	if err != nil {
		name, highest := d.question()
		n, err := coordinate(text, name, highest)
		if err != nil || d.row == 0 {
			d.row += n
			return err
		}
		square = rules.Square{Row: d.row, Column: n}
	}
	d.row = 0
	d.step(ctx, flow.Asked{Command: command.Place, Square: square})
	return nil
}

// coordinate reads one number, or says what is wrong with the text.
func coordinate(text, name string, highest int) (int, error) {
	n, ok := rules.ParseNumber(strings.Trim(text, "+,; "))
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
	switch {
	case ok && n >= 1 && n <= highest:
		return n, nil
	case len(words) == 1 && words[0] == strings.TrimPrefix(text, "-"):
		return 0, fmt.Errorf("%s %s is out of range: give a number from 1 to %d", name, excerpt(text), highest)
	case len(words) > 2:
		return 0, fmt.Errorf("that is too many numbers: give a %s from 1 to %d", strings.ToLower(name), highest)
	}
	return 0, fmt.Errorf("%q is not a number: give a %s from 1 to %d, a square such as b2, or help", excerpt(text), strings.ToLower(name), highest)
}

// excerpt makes an answer safe and short enough to repeat.
func excerpt(text string) string {
	const longest = 24
	return ansi.Truncate(terminal.Printable(text), longest, "...")
}
