package record

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"tictactoe/rules"
)

// MaxBytes bounds a file.
const MaxBytes = 8 << 20

// Options guide a reading. The zero value works.
type Options struct {
	// Size is the board of a file that gives none; 15x15 if nil.
	Size *rules.Variant
	// Rules, if set, replaces what the file says.
	Rules *rules.RuleSet
	// Charset, if set, replaces the one that the file declares. A byte-order mark overrides both.
	Charset *Charset
	// Game is which of a file's games to read, from 1; the first if 0.
	Game int
	// Each is set if the caller reads all of them, and needs no note that there are others.
	Each bool
}

var (
	errTooLarge   = errors.New("the file is over 8 MiB, which is too large for a game")
	errStrayZeros = errors.New("half of a character would be read as part of a move, as if h1 were h10")
	errEmpty      = errors.New("the file is empty")
	errNoGame     = errors.New("this is no game in a format that is read: SGF, Piskvork's .psq, PlayOK's text, " +
		"RenjuNet's XML, this program's JSON, or a list of moves such as h8 i9")
)

// Read reads a game in any of the formats, which it tells apart by content. With an error, the
// record has only the count of games, and the notes on the charset, which may explain the error.
func Read(r io.Reader, options Options) (Record, error) {
	content, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return Record{}, err
	}
	if len(content) > MaxBytes {
		return Record{}, errTooLarge
	}

	file := newSource(string(content), options.Charset)
	if file.binary {
		return Record{Games: 1}, errNoGame
	}

	d := &draft{games: 1, wanted: max(options.Game, 1)}
	if err := d.read(file); err != nil {
		return Record{Games: d.games, Notes: file.notes()}, err
	}
	if d.games > 1 && !options.Each {
		d.note(OneOfSeveral{Game: d.wanted, Games: d.games})
	}

	record, err := d.judge(options)
	record.Games = d.games
	record.Notes = append(file.notes(), record.Notes...)
	return record, err
}

// read fills the draft with the wanted game.
func (d *draft) read(file *source) error {
	if err := d.readFormat(file); err != nil {
		return err
	}
	if d.wanted > d.games {
		return fmt.Errorf("there is no game %d: the file holds %d", d.wanted, d.games)
	}
	return nil
}

// readFormat passes a file to the reader of its format.
func (d *draft) readFormat(file *source) error {
	const headBytes = 64 << 10
	head := clip(strings.TrimSpace(file.raw), headBytes)

	switch {
	case head == "":
		return errEmpty
	case jsonStart().MatchString(head):
		return d.readJSON(file.text())
	case rifStart().MatchString(head):
		file.declare(xmlCharset(head))
		return d.readRIF(file)
	case sgfStart().MatchString(head):
		return d.readSGF(file)
	case psqStart().MatchString(head):
		return d.readPSQ(file.text())
	case file.strayZeros:
		return errStrayZeros
	default:
		return d.readList(file.text())
	}
}
