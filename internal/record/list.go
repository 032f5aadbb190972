package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tictactoe/rules"
)

var (
	// listItem is what can come next on a line of moves: a move, its number, or both.
	listItem   = regexp.MustCompile(`^(?i)[\s,;"]*(?:([a-z]\d{1,2})|\d{1,3}\s*[.):]+|\d{1,3}[\s,;"]+([a-z]\d{1,2})|$)`)
	listLabel  = regexp.MustCompile(`^(?i)moves?\s*:`)
	listSize   = regexp.MustCompile(`(?i)\b(\d{1,3})\s*[x×]\s*(\d{1,3})\b|\bsize\W*(\d{1,3})\b(?:\s*[x×]\s*(\d{1,3}))?`)
	listEnding = regexp.MustCompile(`^(?i)([xo]) (resign|forfeit)(?:s|ed)\.?$`)
	// listPair is two moves in a row, which no title has.
	listPair = regexp.MustCompile(`(?i)[a-t]\d{1,2}[\s,;]*[a-t]\d{1,2}\b`)
)

// readList reads moves such as "1. h8 i9", under any lines of title.
func (d *draft) readList(text string) error {
	var ending []string
	titles := 0
	for number, line := range filledLines(norm.NFKC.String(text)) { // NFKC folds full-width letters and hard spaces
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
		case len(d.moves) > 0, line[0] != '#' && listPair.MatchString(line):
			return fmt.Errorf("line %d: %s is no move, which is a column letter and a row number, as h8", number, excerpt(strings.Fields(rest)[0]))
		default:
			titles++
			if err := d.readTitle(line, number, titles == 1); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
	}
	if len(d.moves) == 0 && d.variant == nil {
		return errors.New("this is no game: it is not SGF, has no Piskvorky header, and lists no moves such as h8")
	}
	if ending != nil {
		d.readEnding(strings.ToUpper(ending[1]), strings.ToLower(ending[2]))
	}
	return nil
}

// readMoves takes the moves at the start of a line, and returns what it could not read.
func (d *draft) readMoves(line string, number int) (rest string) {
	// A line with more moves than any board holds is refused whatever follows.
	for line != "" && len(d.moves) <= rules.MaxSide*rules.MaxSide {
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

func (d *draft) readTitle(line string, number int, first bool) error {
	size := listSize.FindStringSubmatch(line)
	if size == nil || d.variant != nil {
		if first {
			d.note("line %d is taken as a title: %s", number, excerpt(line))
		}
		return nil
	}
	rows := size[1] + size[3]
	return d.setSize(toNumber(rows), toNumber(cmp.Or(size[2]+size[4], rows)))
}

func (d *draft) readEnding(mark, how string) {
	loser := 2
	if classic := d.variant != nil && d.variant.IsClassic(); classic == (mark == "X") {
		loser = 1
	}
	if how == "resign" {
		d.resigned = loser
	} else {
		d.forfeited = loser
	}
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
