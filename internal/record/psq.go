package record

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"tictactoe/rules"
)

var (
	psqStart  = regexp.MustCompile(`(?im)^\s*piskvorky\s+\d`)
	psqHeader = regexp.MustCompile(`(?i)^piskvorky\s+(\d{1,9})\s*x\s*(\d{1,9})\b`)
	psqMove   = regexp.MustCompile(`^(\d{1,9})\s*[,;\t]\s*(\d{1,9})(\s*[,;\t]\s*-?\d*)?$`)
	// psqBroken begins as a move does. A trailer's "2,Freestyle1" does not.
	psqBroken = regexp.MustCompile(`^-?\d+(\s*[,;]\s*($|[-\d,;])|\s+\d|[,;].*[,;])|^\w*,\d+,\d+$`)
)

// readPSQ reads a header, a line "x,y,ms" for each move, and a trailer. That may
// name two engines, but not reliably in the order of play.
func (d *draft) readPSQ(text string) error {
	trailer, trailerStart, last, lines := "", 0, "", 0
	for number, line := range filledLines(text) {
		const mostLines, longest = 5000, 200
		line = line[:min(len(line), longest)]
		move := psqMove.FindStringSubmatch(line)
		switch lines++; {
		case lines > mostLines:
			return fmt.Errorf("line %d: the file has more lines than any game", number)
		case d.variant == nil && psqStart.MatchString(line):
			size := psqHeader.FindStringSubmatch(line)
			if size == nil {
				return fmt.Errorf("line %d: the header gives no size, as Piskvorky 15x15 does", number)
			}
			if err := d.setSize(toNumber(size[2]), toNumber(size[1])); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		case d.variant == nil && move != nil:
			return fmt.Errorf("line %d is a move, but the header has not come yet", number)
		case d.variant == nil: // a title
		case move != nil && trailer != "":
			return fmt.Errorf("line %d: %s is no move, yet moves go on at line %d", trailerStart, excerpt(trailer), number)
		case move != nil:
			d.add(rules.Square{Row: toNumber(move[2]), Column: toNumber(move[1])}, number)
		case psqBroken.MatchString(line):
			return fmt.Errorf("line %d: %s is no move, which is written x,y,ms", number, excerpt(line))
		case trailer == "":
			trailer, trailerStart = line, number
		}
		last = line
	}
	if d.variant == nil {
		return errors.New("the header gives no size, as Piskvorky 15x15 does")
	}
	if _, group, found := strings.Cut(last, ","); found && trailer != "" { // Gomocup's, as "1,Renju"
		d.nameRules(group)
	}
	return nil
}
