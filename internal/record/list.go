package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/width"

	"tictactoe/rules"
)

var (
	// listItem is what can come next on a line of moves: a move, its number, or both.
	listItem   = regexp.MustCompile(`^(?i)[\s,;"]*(?:([a-z]\d{1,2})|\d{1,3}\s*[.):]+|\d{1,3}[\s,;"]+([a-z]\d{1,2})|$)`)
	listLabel  = regexp.MustCompile(`^(?i)moves?\s*:`)
	listSize   = regexp.MustCompile(`(?i)\b(\d{1,3})\s*[x×]\s*(\d{1,3})\b|\bsize\W*(\d{1,3})\b(?:\s*[x×]\s*(\d{1,3}))?`)
	listEnding = regexp.MustCompile(`^(?i)([xo]) (resign|forfeit)(?:s|ed)\.?$`)
	// listNoTitle is what moves look like even when mistyped: two in a row, a
	// move's number and one word, or a bare pair of numbers.
	listNoTitle = regexp.MustCompile(`(?i)[a-t]\d{1,2}[\s,;]*[a-t]\d{1,2}\b|^\d{1,3}[.)]\s*\w{1,4}(\s+\w{1,4})?$|^\d{1,2}[\s,;]+\d{1,2}\b[\d\s,;]*$`)
)

// readList reads moves such as "1. h8 i9", under any lines of title.
func (d *draft) readList(text string) error {
	var ending []string
	for number, line := range filledLines(text) {
		line = width.Fold.String(strings.ReplaceAll(line, "\u00a0", " "))
		if match := listEnding.FindStringSubmatch(line); match != nil && ending == nil {
			ending = match
			continue
		}
		before := len(d.moves)
		rest := d.readMoves(listLabel.ReplaceAllString(line, ""), number)
		switch {
		case ending != nil && len(d.moves) > before:
			return fmt.Errorf("line %d: moves go on after %s", number, excerpt(ending[0]))
		case rest == "", line[0] == '#' && len(d.moves) > 0:
		case len(d.moves) > 0, line[0] != '#' && listNoTitle.MatchString(line):
			return fmt.Errorf("line %d: %s is no move, which is a column letter and a row number, as h8", number, excerpt(strings.Fields(rest)[0]))
		default:
			if err := d.readTitle(line, number); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	if len(d.moves) == 0 && (d.variant == nil || d.notes != nil) {
		return errors.New("this is no game: it is not SGF, has no Piskvorky header, and lists no moves such as h8")
	}
	if ending != nil {
		loser := map[string]rules.Mark{"X": rules.X, "O": rules.O}[strings.ToUpper(ending[1])]
		d.loser, d.resigned = func(rules.Variant) rules.Mark { return loser }, strings.EqualFold(ending[2], "resign")
	}
	return nil
}

// readMoves takes the moves at the start of a line, and returns what it could not read.
func (d *draft) readMoves(line string, number int) (rest string) {
	for line != "" && !d.overfull() {
		item := listItem.FindStringSubmatch(line)
		if item == nil {
			return strings.TrimSpace(line)
		}
		after := line[len(item[0]):]
		if square, err := rules.ParseSquare(item[1] + item[2]); err == nil {
			if after != "" && after[0] >= '0' && after[0] <= '9' {
				return strings.TrimSpace(line)
			}
			d.add(square, number)
		}
		line = after
	}
	return ""
}

// readTitle takes the size from a line above the moves, or else says that it skips the line.
func (d *draft) readTitle(line string, number int) error {
	const mostNotes = 3
	if size := listSize.FindStringSubmatch(line); size != nil && d.variant == nil {
		rows := size[1] + size[3]
		// Anything smaller than classic is no board, but a clock, as in "2 x 10 min".
		if r, c := toNumber(rows), toNumber(cmp.Or(size[2]+size[4], rows)); min(r, c) >= rules.Classic().Rows() {
			return d.setSize(r, c)
		}
	}
	if len(d.notes) < mostNotes {
		d.note("line %d is taken as a title: %s", number, excerpt(line))
	} else if len(d.notes) == mostNotes {
		d.note("so is line %d, and any other before the first move", number)
	}
	return nil
}

func writeList(r Record) string {
	const pairsToALine = 5
	var out strings.Builder
	fmt.Fprintf(&out, "Size %s", r.Game.Variant())
	for i, move := range r.Game.Moves() {
		if i%(2*pairsToALine) == 0 {
			fmt.Fprintf(&out, "\n%d.", i/2+1)
		} else if i%2 == 0 {
			fmt.Fprintf(&out, " %d.", i/2+1)
		}
		out.WriteString(" " + strings.ToLower(move.String()))
	}
	if r.Resigned != rules.None {
		fmt.Fprintf(&out, "\n%s resigned", r.Resigned)
	} else if r.Forfeited != rules.None {
		fmt.Fprintf(&out, "\n%s forfeited", r.Forfeited)
	}
	return out.String() + "\n"
}
