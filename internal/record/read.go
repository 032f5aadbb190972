package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"

	"tictactoe/rules"
)

// MaxBytes bounds a file.
const MaxBytes = 64 << 20

// Options guide a reading. The zero value works.
type Options struct {
	// Size is the board of a file that gives none; 15x15 if nil.
	Size *rules.Variant
	// Rules, if set, replaces what the file says.
	Rules *rules.RuleSet
	// Charset, if set, replaces the one that the file declares. A byte-order mark overrides both.
	Charset *Charset
	// Numbering is how rows count in a file that names its squares, as h8.
	Numbering rules.Numbering
	// Game is which of a file's games to read, from 1. If it is 0, [Read] takes the first and [Each] all.
	Game int
}

var (
	errTooLarge   = errors.New("the file is over 64 MiB; split it into smaller ones")
	errStrayZeros = errors.New("half of a character would be read as part of a move, as if h1 were h10")
	errEmpty      = errors.New("the file is empty")
	errNoGame     = errors.New("this is no game in a format that is read: SGF, Piskvork's .psq, Gomocup's .rec, " +
		"PlayOK's text, RenjuNet's or renjuoffline's XML, this program's JSON, or a list of moves such as h8 i9")
)

// The formats that are known, and not read.
var (
	errRenlib = errors.New("this is a Renlib library, which is not read; convert it to SGF first")
	// ErrBDT is also for a file that is only named as one.
	ErrBDT = errors.New("this is a .bdt database, which is not read; convert it to SGF first")

	// bdtStart matches a game's number or year, and the bracket in which its fields stand.
	bdtStart = pattern(`(?m)^\s*\d[\w, ]*=\s*\[[^\]\n]*,`)
)

// Read reads a game in any of the formats, which it tells apart by content. With an error, the
// record has only the count of games, and the notes on the charset, which may explain the error.
func Read(in io.Reader, options Options) (Record, error) {
	options.Game = max(options.Game, 1)

	var wanted *draft
	r := &reading{options: options, take: func(d *draft) { wanted = d }}
	err := r.read(in)
	if wanted == nil {
		return Record{Games: r.games, Notes: r.file.notes()}, err
	}
	if err != nil && wanted.fault == nil {
		return Record{Games: r.games, Notes: wanted.file.notes()}, err
	}

	if r.games > 1 {
		wanted.note(OneOfSeveral{Game: wanted.number, Games: r.games})
	}
	record, err := wanted.record()
	record.Games = r.games
	return record, err
}

// Entry is one of a file's games, or why it cannot be read.
type Entry struct {
	Record
	Err error
	// Number counts the games from 1. It is 0 for an error that ends the whole file.
	Number int
	// OfSeveral is set if the file holds other games.
	OfSeveral bool
	// Progress is how much of the file has been read, from 0 to 1.
	Progress float64
}

// Each yields the games of a file as it comes to them, so that a large one costs little more memory than its text.
func Each(in io.Reader, options Options) iter.Seq[Entry] {
	return func(yield func(Entry) bool) {
		r := &reading{options: options}

		// A game is held until the next has ended, to know whether it is the only one.
		var held *draft
		release := func() {
			if held != nil && !r.stopped {
				entry := Entry{Number: held.number, OfSeveral: r.games > 1, Progress: held.progress}
				entry.Record, entry.Err = held.record()
				r.stopped = !yield(entry)
			}
		}
		r.take = func(d *draft) {
			release()
			held = d
		}

		err := r.read(in)
		release()
		if err != nil && !r.stopped {
			yield(Entry{Record: Record{Notes: r.file.notes()}, Err: err, Progress: 1})
		}
	}
}

// reading is one pass over a file. The reader of its format begins and ends each game here.
type reading struct {
	file    source
	options Options
	// take gets each game that is wanted, until stopped is set.
	take    func(*draft)
	stopped bool
	// games counts those that have begun.
	games int
}

// begin counts a game, and returns its draft. That is nil if the game is not wanted.
func (r *reading) begin() *draft {
	r.games++
	if !r.wants(r.games) {
		return nil
	}
	return r.newDraft()
}

func (r *reading) newDraft() *draft {
	return &draft{file: &r.file, options: r.options, number: r.games}
}

func (r *reading) wants(game int) bool {
	return !r.stopped && (r.options.Game == 0 || r.options.Game == game)
}

// end passes a game on, if it is wanted. It ends after so many bytes of some text.
func (r *reading) end(d *draft, offset int, text string) {
	if d != nil && r.wants(d.number) {
		d.progress = float64(offset) / float64(len(text))
		r.take(d)
	}
}

// read goes through a whole file. Its error is of the file, and not of one game.
func (r *reading) read(in io.Reader) error {
	var content strings.Builder
	if _, err := io.Copy(&content, io.LimitReader(in, MaxBytes+1)); err != nil {
		return err
	}
	switch {
	case content.Len() > MaxBytes:
		return errTooLarge
	case strings.HasPrefix(content.String(), "\xffRenLib"):
		return errRenlib
	}

	file := newSource(content.String(), r.options.Charset)
	if file.binary {
		return errNoGame
	}
	r.file = file

	if err := r.readFormat(); err != nil {
		return err
	}
	if r.games < cmp.Or(r.options.Game, 1) {
		return fmt.Errorf("there is no game %d: the file holds %d", cmp.Or(r.options.Game, 1), r.games)
	}
	return nil
}

// readFormat passes the file to the reader of its format.
func (r *reading) readFormat() error {
	const headBytes = 64 << 10
	file := &r.file
	head := clip(strings.TrimSpace(file.raw), headBytes)

	switch {
	case head == "":
		return errEmpty
	case jsonStart().MatchString(head):
		return r.readJSON(file.text())
	case xmlStart().MatchString(head) && xmlGameTag().MatchString(file.raw):
		file.declare(xmlCharset(head))
		return r.readXML()
	case bdtStart().MatchString(clip(head, headBytes/64)):
		return ErrBDT
	case sgfStart().MatchString(head):
		return r.readSGF()
	case psqStart().MatchString(head):
		return r.readOnly((*draft).readPSQ)
	case recStart().MatchString(head):
		return r.readOnly((*draft).readRec)
	case file.strayZeros:
		return errStrayZeros
	default:
		return r.readList(file.text())
	}
}

// readOnly reads a file whose format holds one game.
func (r *reading) readOnly(read func(d *draft, text string) error) error {
	text := r.file.text()
	d := r.begin()
	if d != nil {
		d.fault = read(d, text)
		r.end(d, len(text), text)
	}
	return nil
}
