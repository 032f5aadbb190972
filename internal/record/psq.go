package record

import (
	"errors"
	"fmt"
	"strings"

	"tictactoe/rules"
)

var (
	psqStart = pattern(`(?im)^\s*piskvorky\s+\d`)
	// recStart matches two lines of names, and then a move with its time.
	recStart = pattern(`\A(?:[^\n]*[^\d\s,;][^\n]*\n\s*|\d+[ \t]*\n\s*){2}\d+ *, *\d+ *, *-?\d+[ \t]*(\n|\z)`)
	// psqHeader matches the width and then the height.
	psqHeader = pattern(`(?i)^piskvorky\s+(\d{1,9})\s*x\s*(\d{1,9})\b`)
	// psqMove matches the column and then the row.
	psqMove = pattern(`^(\d{1,9})\s*[,;\t]\s*(\d{1,9})(\s*[,;\t]\s*-?\d*)?$`)
	// psqBroken begins as a move does. A trailer's "2,Freestyle1" does not.
	psqBroken = pattern(`^-?\d+(\s*[,;]\s*($|[-\d,;])|\s+\d|[,;].*[,;])|^\w*,\d+,\d+$`)
)

var errNoPSQSize = errors.New("the header gives no size, as Piskvorky 15x15 does")

// psqReader reads a header, a line "x,y,ms" for each move, and a trailer. That may
// name two engines, but not reliably in the order of play.
type psqReader struct {
	*draft
	// trailer is the first line after the moves, and trailerLine its number.
	trailer     string
	trailerLine int
}

// readRec reads Gomocup's oldest form, which has the players' names in place of a header.
func (d *draft) readRec(text string) error {
	const side = 20
	if err := d.setSize(side, side); err != nil {
		return err
	}
	return d.readMoveLines(text, len(d.players))
}

func (d *draft) readPSQ(text string) error { return d.readMoveLines(text, 0) }

// readMoveLines reads a file that begins with so many lines of names.
func (d *draft) readMoveLines(text string, names int) error {
	const (
		mostLines = 5000
		longest   = 200
	)
	r := &psqReader{draft: d}

	lines := 0
	last := ""
	for number, line := range filledLines(text) {
		lines++
		if lines > mostLines {
			return fmt.Errorf("line %d: the file has more lines than any game", number)
		}

		last = clip(line, longest)
		if lines <= names {
			d.players[lines-1] = last
			continue
		}
		if err := r.read(number, last); err != nil {
			return err
		}
	}
	if d.variant == nil {
		return errNoPSQSize
	}

	// Gomocup's trailers end in the tournament's group, as "1,Renju".
	if _, group, found := strings.Cut(last, ","); found && r.trailer != "" {
		d.findRules(group)
	}
	return nil
}

func (r *psqReader) read(number int, line string) error {
	if r.variant == nil {
		return r.readHeader(number, line)
	}

	move := psqMove().FindStringSubmatch(line)
	switch {
	case move != nil && r.trailer != "":
		return fmt.Errorf("line %d: %s is no move, yet moves go on at line %d",
			r.trailerLine, excerpt(r.trailer), number)
	case move != nil:
		r.addMove(rules.Square{Row: toNumber(move[2]), Column: toNumber(move[1])}, number)
	case psqBroken().MatchString(line):
		return fmt.Errorf("line %d: %s is no move, which is written x,y,ms", number, excerpt(line))
	case r.trailer == "":
		r.trailer = line
		r.trailerLine = number
	}
	return nil
}

// readHeader takes the size from the header, or skips a title above it.
func (r *psqReader) readHeader(number int, line string) error {
	if psqMove().MatchString(line) {
		return fmt.Errorf("line %d is a move, but the header has not come yet", number)
	}
	if !psqStart().MatchString(line) {
		return nil
	}

	size := psqHeader().FindStringSubmatch(line)
	if size == nil {
		return atLine(number, errNoPSQSize)
	}
	if err := r.setSize(toNumber(size[2]), toNumber(size[1])); err != nil {
		return atLine(number, err)
	}
	return nil
}
