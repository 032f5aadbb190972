// Package record reads and writes game files: SGF, Piskvork's .psq, and lists of
// moves. docs/formats.md describes them.
//
// A reader only collects moves. [Read] then plays them through package rules, so
// every format is judged alike and the result always comes from the board.
package record

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"tictactoe/rules"
)

// Record is a game as a file holds it.
type Record struct {
	Game rules.Game
	// Players names who moved first and who second, if the file does.
	Players [2]string
	// Resigned and Forfeited are the mark that lost off the board, if any.
	Resigned, Forfeited rules.Mark
	// Drawn is set if a draw was agreed.
	Drawn bool
	// Notes say what was assumed, or left out.
	Notes []string
}

// Options guide a reading. The zero value works.
type Options struct {
	// Size is the board of a file that gives none; 15x15 if nil.
	Size *rules.Variant
	// Game is which of a file's games to read, from 1; the first if 0.
	Game int
}

const maxBytes = 8 << 20

// draft is what a reader found, before the rules have seen it.
type draft struct {
	variant *rules.Variant
	moves   []draftMove
	players [2]string
	// loser says who lost off the board, if anybody, once the board is known.
	loser    func(rules.Variant) rules.Mark
	resigned bool // or else forfeited
	notes    []string
	games    int
}

type draftMove struct {
	square rules.Square
	line   int
}

// overfull reports more moves than any board holds. That is enough for the rules
// to refuse the game, so no further ones are kept.
func (d *draft) overfull() bool { return len(d.moves) > rules.MaxSide*rules.MaxSide }

func (d *draft) add(square rules.Square, line int) {
	if !d.overfull() {
		d.moves = append(d.moves, draftMove{square, line})
	}
}

func (d *draft) note(format string, values ...any) {
	d.notes = append(d.notes, fmt.Sprintf(format, values...))
}

func (d *draft) setSize(rows, columns int) error {
	variant, err := rules.NewVariant(rows, columns)
	if err != nil {
		return fmt.Errorf("the board is %dx%d, but only 3x3, and 5x5 to 20x20, can be played", rows, columns)
	}
	d.variant = &variant
	return nil
}

// Read reads a game in any of the formats, which it tells apart by content.
func Read(r io.Reader, options Options) (Record, error) {
	text, err := readText(r)
	if err != nil {
		return Record{}, err
	}
	d := &draft{games: 1}
	switch {
	case strings.TrimSpace(text) == "":
		err = errors.New("the file is empty")
	case sgfStart.MatchString(head(text)):
		err = d.readSGF(text, max(options.Game, 1))
	case psqStart.MatchString(head(text)):
		err = d.readPSQ(text)
	default:
		err = d.readList(text)
	}
	if err == nil && options.Game > d.games {
		err = fmt.Errorf("there is no game %d: the file holds %d", options.Game, d.games)
	}
	if err != nil {
		return Record{}, err
	}
	return d.play(options)
}

// head returns as much of a file as its format is told by.
func head(text string) string {
	text = strings.TrimSpace(text)
	return text[:min(len(text), 64<<10)]
}

// readText returns a file's text with LF line ends. Bytes that are not UTF-8 are kept.
func readText(r io.Reader) (string, error) {
	content, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if err != nil {
		return "", err
	}
	if len(content) > maxBytes {
		return "", errors.New("the file is over 8 MiB, which is too large for a game")
	}
	// UTF-16 without a byte-order mark shows by the zero in its first character.
	var unmarked transform.Transformer = transform.Nop
	switch bytes.IndexByte(content[:min(len(content), 2)], 0) {
	case 0:
		unmarked = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder()
	case 1:
		unmarked = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewDecoder()
	}
	content, _, err = transform.Bytes(unicode.BOMOverride(unmarked), content)
	return strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x1a", "").Replace(string(content)), err
}

// filledLines yields the lines that are not blank, trimmed, with their numbers.
func filledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = strings.TrimSpace(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

func (d *draft) play(options Options) (Record, error) {
	switch {
	case d.variant == nil && options.Size != nil:
		d.variant = options.Size
		d.note("the file gives no size, so it is read as %s, from --size", d.variant)
	case d.variant == nil:
		d.variant = new(rules.Standard())
		d.note("the file gives no size, so it is read as %s; --size sets another", d.variant)
	case options.Size != nil && *options.Size != *d.variant:
		d.note("the file gives its size as %s, so --size is not used", d.variant)
	}
	game := rules.New(*d.variant)
	for i, move := range d.moves {
		next, err := game.Play(move.square)
		if winner := game.Outcome().Winner(); winner != rules.None {
			err = fmt.Errorf("it comes after %s has won with move %d", winner, i)
		}
		if err != nil {
			return Record{}, fmt.Errorf("move %d (%s, line %d): %w", i+1, move.square, move.line, err)
		}
		game = next
	}
	r := Record{Game: game, Players: d.players, Notes: d.notes}
	if d.loser != nil && d.resigned {
		r.Resigned = d.loser(*d.variant)
	} else if d.loser != nil {
		r.Forfeited = d.loser(*d.variant)
	}
	return r, nil
}

// excerpt quotes the start of some text from a file, with control codes escaped.
func excerpt(text string) string { return fmt.Sprintf("%.24q", text) }

// Result names how a game stands on its board: "X", "O", "draw" or "unfinished".
func Result(game rules.Game) string {
	switch outcome := game.Outcome(); {
	case outcome.Draw():
		return "draw"
	case outcome.Winner() != rules.None:
		return outcome.Winner().String()
	}
	return "unfinished"
}
